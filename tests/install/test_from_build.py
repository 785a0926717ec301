"""`cmake --install` and the Debian package, from the build folder. Only CI touches the system."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from installation import BUILD, ROOT, InstallationTest


class Install(InstallationTest):
    def setUp(self):
        super().setUp()
        self.call("cmake", "--install", BUILD, "--prefix", "/opt/first", env={**os.environ, "DESTDIR": "staged"})
        self.prefix = (self.folder / "staged/opt/first").rename(self.folder / "moved prefix")

    def test_a_moved_prefix_serves_the_program_and_find_package(self):
        self.assertEqual([path for path in (self.folder / "staged").rglob("*") if path.is_file()], [])
        listed = (BUILD / "install_manifest.txt").read_text().replace("/opt/first", str(self.prefix)).splitlines()
        self.assertEqual({Path(path) for path in listed}, {path for path in self.prefix.rglob("*") if path.is_file()})
        self.check_program(self.prefix)
        examples = self.prefix / "share/doc/standoff/docs/examples/library"
        self.check_examples(examples, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        commands = self.read("consumer/build.ninja")
        self.assertIn("moved prefix/include", commands)
        self.assertNotRegex(commands, f"{re.escape(str(ROOT))}/|-Wall|glpk|tbb")

    def test_only_the_public_interface_is_installed(self):
        def headers(folder):
            return sorted(path.relative_to(folder) for path in folder.rglob("*.hpp"))

        self.assertEqual(headers(self.prefix / "include"), headers(ROOT / "library/cpp/include"))
        (library,) = self.prefix.rglob("libstandoff.so")
        symbols = self.call("nm", "--dynamic", "--defined-only", "--demangle", library).stdout.splitlines()
        self.assertTrue(symbols)
        for symbol in symbols:
            self.assertRegex(symbol, r"^\w+ \w (.* for )?standoff::v1::")

    def test_each_header_stands_alone(self):
        headers = list((self.prefix / "include/standoff").glob("*.hpp"))
        for header in headers:
            self.write(f"{header.stem}.cpp", f"#include <standoff/{header.name}>\n")
        sources = [f"{header.stem}.cpp" for header in headers]
        self.call("c++", "-std=c++20", "-fsyntax-only", "-I", self.prefix / "include", *sources)

    def test_the_manuals_links_hold(self):
        manual = self.prefix / "share/doc/standoff"
        for page in [manual / "README.md", manual / "docs/library.md", *manual.rglob("*.md")]:
            for path in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / path).exists(), f"{page.name} links to {path}")

    def test_man_and_bash_find_their_files(self):
        environment = {"PATH": f"{self.prefix}/bin:/usr/bin:/bin", "XDG_DATA_DIRS": f"{self.prefix}/share"}
        found = self.call("man", "--manpath", self.prefix / "share/man", "--where", "standoff").stdout
        self.assertIn(".SS solve", Path(found.strip()).read_text())
        (self.folder / "data").symlink_to(self.prefix / "share")  # bash-completion cannot take spaces.
        script = ". /usr/share/bash-completion/bash_completion; _completion_loader standoff; complete -p standoff"
        loaded = self.call("bash", "-c", script, env={**environment, "XDG_DATA_DIRS": str(self.folder / "data")})
        self.assertIn("-F _standoff", loaded.stdout)


@unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "needs Debian's tools")
class Package(InstallationTest):
    def setUp(self):
        super().setUp()
        linked = re.findall(r"=> (/\S+)", self.call("ldd", BUILD / "standoff").stdout)
        if not all(path.startswith(("/lib", "/usr/lib")) for path in linked):
            self.skipTest("a Debian package needs a build with Debian's libraries")
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder, umask=0o077)
        (self.package,) = self.folder.glob("standoff_*.deb")

    def test_unpacked_it_works_and_depends_on_what_it_links(self):
        self.call("dpkg-deb", "--extract", self.package, "root")
        prefix = self.folder / "root/usr"
        self.check_program(prefix)
        for path in ("man/man1/standoff.1.gz", "zsh/vendor-completions/_standoff", "doc/standoff/copyright"):
            self.assertTrue((prefix / "share" / path).is_file(), path)
        self.assertNotRegex(self.call("dpkg-deb", "--contents", self.package).stdout, r"(?m)^.{7}-")

        field = self.call("dpkg-deb", "--field", self.package, "Depends").stdout
        depends = {entry.split()[0] for entry in field.split(",")}
        binaries = [prefix / "bin/standoff", *prefix.rglob("libstandoff.so")]
        headers = self.call("objdump", "--private-headers", *binaries).stdout
        self.assertNotRegex(headers, "RPATH|RUNPATH")
        owners = set()
        for name in set(re.findall(r"NEEDED +(\S+)", headers)):
            lines = self.call("dpkg-query", "--search", f"*/{name}").stdout.splitlines()
            candidates = {line.split(":")[0] for line in lines} & depends
            self.assertTrue(candidates, f"nothing in '{field}' provides {name}")
            owners |= candidates
        self.assertEqual(depends - owners, {"g++"})

    @unittest.skipUnless(os.environ.get("CI") == "true" and os.geteuid() == 0, "changes the system")
    def test_installed_by_dpkg_it_works(self):
        if subprocess.run(["dpkg-query", "--status", "standoff"], capture_output=True).returncode == 0:
            self.skipTest("standoff is installed already")
        self.addCleanup(self.call, "dpkg", "--purge", "standoff")
        # Container images tell dpkg to leave out manuals.
        self.call("dpkg", "--path-include=/usr/share/*", "--install", self.package)
        self.check_program(Path("/usr"))
        self.check_examples("/usr/share/doc/standoff/docs/examples/library")
