"""Runs the built program as a user would, each test in a folder of its own."""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("STANDOFF", str(ROOT / "build" / "standoff"))
ACTIONS = ["load", "bullet", "plasma", "metal", "thermal"]


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, *command, status=0, **options):
        options.setdefault("input", "")
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, text=True, timeout=300, **options
        )
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-2000:])
        return done

    def standoff(self, *arguments, **options):
        return self.call(PROGRAM, *arguments, **options)

    def json(self, *arguments, **options):
        return json.loads(self.standoff(*arguments, "--json", **options).stdout)

    def refused(self, *arguments, saying, status=2, **options):
        done = self.standoff(*arguments, status=status, **options)
        self.assertEqual(done.stdout, "")
        self.assertEqual(done.stderr.count("\n"), 1, done.stderr)
        self.assertIn(saying, done.stderr)

    def write(self, name, text):
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def read(self, name):
        return (self.folder / name).read_text()

    def rows(self, name, **options):
        lines = self.read(name).splitlines()
        return list(csv.DictReader((line for line in lines if line[:1] != "#"), **options))

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())
