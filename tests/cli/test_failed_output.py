"""A full disk, a read-only folder, a closed pipe and Ctrl-C, for every kind of file that is written."""

import ctypes
import json
import os
import resource
import signal
import subprocess

from harness import PROGRAM, ROOT
from samples import BOARD, SampleTest

# The last word names the file.
WRITERS = [
    "solve duel:turns=3 -o out/kept.md",
    "eval duel:turns=3 nash --games 2 -o out/kept.json",
    "export duel:turns=3 -o out/kept.py",
    "export jokenpo -o out/kept.csv",
    "export matrix.csv -o out/kept.json",
    f"export {BOARD} --games 20 -o out/kept.json",
    "exploit duel:turns=3 uniform --save-response out/kept.csv",
    "exploit jokenpo:rounds=4 cycle --save-response out/kept.json",
    "exploit matrix.csv uniform --save-response out/kept.csv",
    f"exploit {BOARD} hard-monopolist --games 20 --save-response out/kept.json",
    f"play {BOARD} mixed mixed --save-position out/kept.json",
    "play jokenpo:rounds=4 cycle ensemble --model out/kept.json",
]
RUN = "eval duel:turns=3 uniform --against nash --games 2 --matches 20".split()


def with_room_for(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def heed_permissions():
    """Takes from root its right to write anywhere. For other users it fails, and is not needed."""
    pr_capbset_drop, cap_dac_override = 24, 1
    ctypes.CDLL(None).prctl(pr_capbset_drop, cap_dac_override, 0, 0, 0)


class FailedOutput(SampleTest):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "out"
        self.out.mkdir()
        self.earlier = self.read("jokenpo_model.json")  # --model reads its file first.

    def assert_all_writers_fail(self, saying, status, preexec_fn, mode=0o700):
        for line in WRITERS:
            with self.subTest(line):
                kept = self.folder / self.write(line.split()[-1], self.earlier)
                self.out.chmod(mode)
                try:
                    self.refused(*line.split(), saying=saying, status=status, preexec_fn=preexec_fn)
                    self.assertEqual((list(self.out.iterdir()), kept.read_text()), ([kept], self.earlier))
                finally:
                    self.out.chmod(0o700)
                    kept.unlink()

    def start(self, *arguments, **options):
        options = {**dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE), **options}
        return subprocess.Popen([PROGRAM, *arguments], cwd=self.folder, text=True, **options)

    def test_a_write_that_fails_half_way_keeps_the_earlier_file(self):
        self.assert_all_writers_fail("cannot write 'out/kept.", 3, with_room_for(50))

    def test_a_read_only_folder_is_refused(self):
        self.assert_all_writers_fail("Permission denied; choose another folder", 2, heed_permissions, 0o500)
        self.out.chmod(0o500)
        self.refused(*RUN, "--journal=out/j", saying="journal 'out/j': Permission denied", preexec_fn=heed_permissions)

    def test_an_empty_name_is_refused(self):
        self.refused("play", BOARD, "mixed", "mixed", "--save-position", "", saying="is empty")

    def test_a_read_only_file_is_not_replaced(self):
        (self.folder / self.write("kept.md", "earlier")).chmod(0o400)
        self.refused("solve", "matrix.csv", "-o", "kept.md", saying="read-only", preexec_fn=heed_permissions)
        self.assertEqual(self.read("kept.md"), "earlier")

    def test_if_one_file_does_not_fit_none_is_replaced(self):
        arguments = ["solve", "duel:turns=20", "-o", self.write("a.json", "earlier"), "-o", "b.csv"]
        self.refused(*arguments, saying="cannot write 'b.csv'", status=3, preexec_fn=with_room_for(50_000))
        self.assertEqual(self.read("a.json"), "earlier")

    def test_a_journal_that_runs_out_of_room_keeps_whole_lines_and_resumes(self):
        for room in (50, 1000, 2000):
            saying = "cannot write the journal 'j': File too large"
            self.refused(*RUN, "--journal=j", saying=saying, status=3, preexec_fn=with_room_for(room))
            lines = [json.loads(line) for line in self.read("j").splitlines()]
            self.assertGreaterEqual(len(lines), room // 250)
        self.assertEqual(self.json(*RUN, "--journal=j"), self.json(*RUN))

    def test_standard_output_on_a_full_disk_is_an_error(self):
        with open("/dev/full", "w") as full, self.start("solve", "matrix.csv", stdout=full) as process:
            self.assertIn("cannot write to standard output: No space left", process.stderr.read())
        self.assertEqual(process.returncode, 3)

    def test_a_closed_pipe_ends_the_run_quietly_with_its_files_written(self):
        reader, writer = os.pipe()
        os.close(reader)
        with self.start(*RUN, "-o", "r.json", "--journal=j", stdout=writer) as process:
            os.close(writer)
            self.assertEqual(process.stderr.read(), "")
        self.assertEqual(process.returncode, 3)
        self.assertEqual(json.loads(self.read("r.json")), self.json(*RUN))
        self.assertEqual(self.read("j").count("\n"), 21)

    def test_the_screen_never_ends_up_in_a_file(self):
        self.refused(*RUN, "-o", "r.json", saying="standard output", status=3, preexec_fn=lambda: os.close(1))
        self.assertEqual(json.loads(self.read("r.json")), self.json(*RUN))

    def test_a_pipe_that_does_not_block_gets_all_of_the_output(self):
        arguments = ["play", "jokenpo:rounds=2000", "cycle", "ensemble"]
        self.assertEqual(self.json(*arguments, preexec_fn=lambda: os.set_blocking(1, False)), self.json(*arguments))

    def test_ctrl_c_at_a_prompt_keeps_earlier_files(self):
        kept = [self.write("out/a.json", "earlier"), self.write("out/b.json", "earlier")]
        with self.start("play", BOARD, "human", "mixed", "-o", kept[0], "--save-position", kept[1]) as process:
            process.stderr.read(1)
            process.send_signal(signal.SIGINT)
            self.assertIn("standoff: interrupted\n", process.stderr.read())
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual([path.read_text() for path in self.out.iterdir()], ["earlier"] * 2)

    def test_ctrl_c_saves_the_rounds_that_a_person_has_played(self):
        with self.start("play", "jokenpo", "human", "ensemble", "--model", "jokenpo_model.json") as process:
            process.stdin.write("r\nr\nlizard\n")
            process.stdin.flush()
            next(line for line in process.stderr if "no move" in line)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(timeout=60), -signal.SIGINT)
        self.assertEqual(json.loads(self.read("jokenpo_model.json"))["rounds"], 3 + 2)

    def test_an_interrupted_run_says_that_its_journal_resumes_it(self):
        # The bot of the third match presses Ctrl-C, once.
        bot = ROOT / "docs/examples/bots/stdio_bot.py"
        self.write("bot.sh", f"echo >> starts; [ $(wc -l < starts) = 3 ] && kill -INT $PPID && sleep 60; exec python3 '{bot}'")
        run = ["eval", "duel:turns=3", "stdio:sh bot.sh", "--against=nash", "--matches=4", "--games=2", "--threads=1"]
        self.refused(*run, "--journal=j", saying="the same command resumes", status=-signal.SIGINT)
        self.assertEqual(self.read("j").count("\n"), 1 + 2)
        self.assertEqual(self.json(*run, "--journal=j"), self.json(*run))
