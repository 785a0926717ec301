"""The Python package by each route that pip offers, and the manual's notebook and cluster on the wheel."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import venv
from pathlib import Path

from installation import ROOT, InstallationTest

SOLVES = "import standoff; print(standoff.solve('duel', state='turn=4,ammo=1,opponent_ammo=0').value)"
LOADED = "; print(*{line.split()[-1] for line in open('/proc/self/maps') if '.so' in line})"
# The flags of .ci/run, whose cache these builds draw on.
SETTINGS = ("-Cbuild-dir=build", "-Ccmake.define.STANDOFF_WERROR=ON")
THE_SYSTEMS = re.compile(
    r"/(libc|libm|libdl|librt|libpthread|libz|libexpat|libcrypto|libgcc_s|libstdc\+\+|libpython|ld-linux)[.\-\d]|lib-dynload"
)


class WithPip(InstallationTest):
    def environment(self, name):
        venv.create(self.folder / name, with_pip=True)
        return self.folder / name / "bin"

    def pip(self, tools, *arguments):
        """Unlike `call`, this has no time limit."""
        # pip clones into a folder of its own choice. The cache must see each source by its path in the clone,
        # and the compiler by the name that CMake alone would choose.
        launcher = self.folder / "launcher"
        launcher.write_text('#!/bin/sh\nCCACHE_BASEDIR=$(dirname "$PWD") exec ccache "$@"\n')
        launcher.chmod(0o755)
        done = subprocess.run(
            [tools / "pip", *arguments],
            cwd=self.folder,
            capture_output=True,
            text=True,
            env={**os.environ, "CXX": "c++", "CMAKE_CXX_COMPILER_LAUNCHER": str(launcher)},
        )
        self.assertEqual(done.returncode, 0, done.stdout[-4000:] + done.stderr[-4000:])

    def check_package(self, tools):
        self.assertAlmostEqual(float(self.call(tools / "python", "-c", SOLVES).stdout), 0.608705414063, delta=1e-9)
        self.assertEqual(json.loads(self.call(tools / "standoff", "solve", "duel", "--json").stdout)["kind"], "solve")

    def test_from_a_git_url(self):
        tools = self.environment("own")
        self.pip(tools, "install", *SETTINGS, f"git+{ROOT.as_uri()}")
        self.check_package(tools)

    def test_from_a_clone_and_as_a_wheel(self):
        builder, user = self.environment("builder"), self.environment("user")
        with tempfile.TemporaryDirectory() as clone:
            self.call("git", "clone", "--quiet", ROOT.as_uri(), clone)
            self.pip(builder, "install", *SETTINGS, clone, "auditwheel", "patchelf")
            self.pip(builder, "wheel", *SETTINGS, clone, "-w", "plain")
        self.check_package(builder)

        self.call(
            builder / "auditwheel",
            "repair",
            *self.folder.glob("plain/*.whl"),
            "-w",
            "wheels",
            env={"PATH": f"{builder}:/usr/bin:/bin"},
        )
        self.pip(user, "install", "--no-index", *self.folder.glob("wheels/*.whl"))
        self.check_package(user)
        _, *libraries = self.call(user / "python", "-c", SOLVES + LOADED, env={"PATH": ""}).stdout.split()
        outside = [path for path in libraries if not Path(path).is_relative_to(user.parent)]
        self.assertEqual([path for path in outside if not THE_SYSTEMS.search(path)], [])

        self.pip(user, "install", "distributed", "ipykernel", "nbclient", "pandas")
        self.check_notebook(user)
        self.check_cluster(user)

    def check_notebook(self, tools):
        shutil.copy(ROOT / "docs/examples/poker.ipynb", self.folder)
        self.call(
            tools / "jupyter-execute", "--inplace", "poker.ipynb", env={"PATH": f"{tools}", "HOME": str(self.folder)}
        )
        for shown in ("Fraction(-1, 18)", "<iframe srcdoc=", "safe: exploitable by at most 0.00"):
            self.assertIn(shown, self.read("poker.ipynb"))

    def check_cluster(self, tools):
        code = re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)[1]
        self.call(
            tools / "python", self.write("league.py", code + "    assert result.to_dict() == league().to_dict()\n")
        )

    def test_a_missing_library_is_named(self):
        done = self.call("cmake", "-S", ROOT, "-B", "build", "-DCMAKE_DISABLE_FIND_PACKAGE_TBB=ON", status=1)
        self.assertIn("apt-get install libtbb-dev", done.stderr)
