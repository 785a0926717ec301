"""A file that is written again keeps its place, and who may use it."""

import ctypes
import os
import resource
import struct
import unittest

from samples import SampleTest

SOLVE = ["solve", "matrix.csv"]
OWNER, GROUP = 12345, 23456
needs_root = unittest.skipUnless(os.geteuid() == 0, "only root can set up another user's file")


def without_the_right_to_give_files_away():
    pr_capbset_drop, cap_chown = 24, 0
    ctypes.CDLL(None).prctl(pr_capbset_drop, cap_chown, 0, 0, 0)


class ReplacingFiles(SampleTest):
    def setUp(self):
        super().setUp()
        self.standoff(*SOLVE, "-o", "fresh.json")
        self.fresh = self.read("fresh.json")

    def colleagues_file(self, text):
        path = self.folder / self.write("a.json", text)
        os.chown(path, OWNER, GROUP)
        path.chmod(0o660)
        return path

    @needs_root
    def test_the_owner_the_group_and_the_mode_stay(self):
        for rights in (None, without_the_right_to_give_files_away):
            for earlier in ("short", "long" * 10_000):
                path = self.colleagues_file(earlier)
                files = self.files()
                self.standoff(*SOLVE, "-o", "a.json", preexec_fn=rights)
                status = path.stat()
                self.assertEqual((status.st_uid, status.st_gid, status.st_mode & 0o777), (OWNER, GROUP, 0o660))
                self.assertEqual((path.read_text(), self.files()), (self.fresh, files))

    @needs_root
    def test_a_failed_write_keeps_a_colleagues_file(self):
        def restrict():
            without_the_right_to_give_files_away()
            resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

        path = self.colleagues_file("earlier")
        self.refused(*SOLVE, "-o", "a.json", saying="cannot write", status=3, preexec_fn=restrict)
        self.assertEqual(path.read_text(), "earlier")

    def test_an_access_control_list_stays(self):
        name, nobody = "system.posix_acl_access", 0xFFFFFFFF
        # The owner and the one named user may write; the group and others may do nothing.
        entries = [(1, 6, nobody), (2, 6, os.geteuid()), (4, 0, nobody), (16, 6, nobody), (32, 0, nobody)]
        rules = struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)
        path = self.folder / self.write("a.json", "earlier")
        try:
            os.setxattr(path, name, rules)
        except OSError:
            self.skipTest("this file system has no access control lists")
        self.standoff(*SOLVE, "-o", "a.json")
        self.assertEqual((os.getxattr(path, name), path.read_text()), (rules, self.fresh))

    def test_dangling_links_are_followed(self):
        (self.folder / "runs").mkdir()
        (self.folder / "latest.json").symlink_to("runs/next.json")
        (self.folder / "runs/next.json").symlink_to("7.json")
        self.standoff(*SOLVE, "-o", "latest.json")
        self.assertEqual(os.readlink(self.folder / "latest.json"), "runs/next.json")
        self.assertEqual(self.read("runs/7.json"), self.fresh)

    def test_a_link_that_leads_nowhere_or_to_an_input_is_refused(self):
        for name, target, saying in [
            ("a.json", "missing/a.json", "its folder does not exist"),
            ("b.json", "b.json", "Too many levels"),
            ("c.json", "missing/../c.json", "Too many levels"),
        ]:
            (self.folder / name).symlink_to(target)
            self.refused(*SOLVE, "-o", name, saying=saying)
        (self.folder / "journal").symlink_to("r.json")
        self.refused("eval", "matrix.csv", "nash", "--journal=journal", "-o", "r.json", saying="reads it")

    def test_a_short_flag_takes_an_equals_sign_as_a_long_one_does(self):
        before = self.files()
        self.standoff(*SOLVE, "-o=a.json", "-ob.json", "-o", "=c.json", "--output", "-o=d.json")
        self.assertEqual(set(self.files()) - set(before), {"a.json", "b.json", "=c.json", "-o=d.json"})
        self.refused(*SOLVE, "-o=", saying="-o '':")
