"""The last commit, from a git URL: cloned and installed, and fetched into another project."""

import json
import os
import re
import shutil
import tempfile
from pathlib import Path
from unittest import mock

from installation import EXAMPLES, ROOT, InstallationTest


class FromGit(InstallationTest):
    def test_a_clone_installs_and_is_then_not_needed(self):
        with tempfile.TemporaryDirectory() as name, mock.patch.dict(os.environ, CCACHE_BASEDIR=name):
            clone = Path(name)
            self.call("git", "clone", "--quiet", ROOT.as_uri(), clone)
            # The flags of .ci/run, whose cache this build draws on.
            self.call("cmake", "-S", clone, "--preset", "release", "-DSTANDOFF_WERROR=ON")
            for_run = self.call("ninja", "-C", clone / "build", "-t", "commands", "standoff").stdout
            self.assertIn("libstandoff_games.a", for_run)
            self.assertNotRegex(for_run, "standoff_api|--man")
            self.build(clone / "build")
            self.call("cmake", "--install", clone / "build", "--prefix", self.folder / "prefix")
        self.check_program(self.folder / "prefix")

    def test_fetch_content_gives_the_library_and_nothing_else(self):
        source = shutil.copytree(ROOT / "docs/examples/library", self.folder / "source")
        commit = self.call("git", "-C", ROOT, "rev-parse", "HEAD").stdout.strip()
        fetch = [f"-DSTANDOFF_URL={ROOT.as_uri()}", f"-DSTANDOFF_TAG={commit}"]
        self.call("cmake", "-S", source, "-B", "consumer", "-G", "Ninja", *fetch)

        cache = self.read("consumer/CMakeCache.txt")
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", cache)
        self.assertNotRegex(cache, r"(?m)^(CPACK_|CLI11|Catch2|STANDOFF_lua|CMAKE_UNITY|CMAKE_INSTALL_LIBDIR)")
        for name in ("compile_commands.json", "CPackConfig.cmake", "_deps/standoff-build/CTestTestfile.cmake"):
            self.assertFalse((self.folder / "consumer" / name).exists(), name)

        compiled = {}
        for unit in json.loads(self.call("ninja", "-C", "consumer", "-t", "compdb").stdout):
            if unit["output"].endswith(".o"):
                compiled[re.search(r"CMakeFiles/(\w+)\.dir", unit["output"])[1]] = unit["command"]
        ours = {"standoff_solvers", "standoff_arena", "standoff_api"}
        self.assertEqual(set(compiled), ours | set(EXAMPLES))
        self.assertIn(" -O2 ", compiled["standoff_solvers"])
        public = self.folder / "consumer/_deps/standoff-src/library/cpp/include"
        flags = re.findall(r" (-[DIOWf]\S+|-isystem \S+)", compiled["penalty"])
        self.assertEqual(flags, [f"-I{public}"])

        # Unoptimised, to keep CI short.
        self.check_examples(source, "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CXX_FLAGS_DEBUG=-O0")
        self.call("cmake", "--install", "consumer", "--prefix", self.folder / "prefix")
        self.assertFalse((self.folder / "prefix").exists())
