"""./run on a system that lacks things, with stand-ins for the system's tools."""

import os
import shutil

from harness import ROOT, ProgramTest


class Setup(ProgramTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "run", self.folder)
        shutil.copytree(ROOT / "cmake", self.folder / "cmake")
        (self.folder / "bin").mkdir()
        for tool in "bash dirname readlink mkdir grep rm tr env".split():
            (self.folder / "bin" / tool).symlink_to(shutil.which(tool))

    def stand_in(self, name, script):
        self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n")
        (self.folder / "bin" / name).chmod(0o755)

    def run_script(self):
        done = self.call("./run", "list", status=3, env={"PATH": str(self.folder / "bin")})
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_without_apt_it_lists_what_to_install(self):
        self.assertRegex(self.run_script(), "no apt.*libglpk-dev")

    def test_it_installs_only_what_is_missing_and_says_so(self):
        self.stand_in("dpkg-query", 'case "$3" in libglpk-dev|catch2) exit 1;; esac; echo installed')
        self.stand_in("apt-get", 'echo "apt-get $*"')
        self.stand_in("sudo", 'echo "through sudo"; exec "$@"')
        said = self.run_script()
        self.assertRegex(said, r"installing.*: libglpk-dev\n")
        self.assertRegex(said, r"apt-get install .*recommends libglpk-dev\n")
        self.assertEqual("through sudo" in said, os.geteuid() != 0)
