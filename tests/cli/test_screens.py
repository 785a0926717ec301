"""What all screens have in common."""

import os
import pty
import struct
import subprocess
import termios
from fcntl import ioctl

from harness import PROGRAM, ProgramTest


class Screens(ProgramTest):
    def test_a_wide_table_is_cut_to_the_window_but_not_in_a_pipe(self):
        command = "tournament", "duel:turns=5", "--games", "2"
        reader, writer = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        ioctl(writer, termios.TIOCSWINSZ, struct.pack("4H", 24, 70, 0, 0))
        subprocess.run([PROGRAM, *command], stdout=writer, env={"NO_COLOR": "1"}, check=True, timeout=60)
        shown = ""
        while "chances of the title" not in " ".join(shown.split()):
            shown += os.read(reader, 10_000).decode()
        self.assertLessEqual(max(map(len, shown.splitlines())), 70)
        self.assertIn("no room for", shown)
        self.assertRegex(self.standoff(*command).stdout, r"15 +16\n")

    def test_an_empty_column_is_left_out(self):
        self.assertNotIn("exact mean", self.standoff("eval", "duel:turns=5", "studious", "--against", "monte", "--games", "2").stdout)

    def test_an_unknown_flag_gets_the_nearest_one(self):
        self.refused("solve", "duel", "--precision-tolerance", saying="the nearest is '--tolerance', and --help")

    def test_seats_count_from_one(self):
        shown = self.standoff("auction", "--list-price", "200", "--aggression", "0.5,0.25").stdout
        self.assertRegex(shown, r"1 +0\.500 +240 +240\n +2 +0\.250")
