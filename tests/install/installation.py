"""What must hold for standoff however it was installed."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
from harness import PROGRAM, ROOT, ProgramTest

BUILD = Path(PROGRAM).parent
EXAMPLES = ("penalty", "oshi_zumo", "duel_agent")


class InstallationTest(ProgramTest):
    def check_program(self, prefix):
        """It solves the duel, compiles a Player header and writes a report."""
        environment = {"PATH": f"{prefix}/bin:/usr/bin:/bin", "HOME": str(self.folder)}

        def standoff(*arguments):
            return self.call(prefix / "bin" / "standoff", *arguments, env=environment).stdout

        solution = json.loads(standoff("solve", "duel", "--state=turn=4,ammo=1,opponent_ammo=0", "--json"))
        self.assertAlmostEqual(solution["value"], 0.608705414063, delta=1e-9)

        shutil.copy(prefix / "share/doc/standoff/docs/examples/bots/StarterPlayer.hpp", self.folder)
        scores = json.loads(standoff("eval", "duel", "StarterPlayer.hpp", "--against=fated", "--games=20", "--json"))
        self.assertEqual((scores["results"][0]["games"], scores["results"][0]["forfeits"]), (20, 0))

        standoff("report", "duel:turns=5", "-o", "report.html")
        self.assertIn("Gun duel", self.read("report.html"))

    def check_examples(self, source, *definitions):
        """Builds the library's examples, which must print what the manual shows."""
        self.call("cmake", "-S", source, "-B", "consumer", "-G", "Ninja", *definitions)
        self.build("consumer")
        manual = (ROOT / "docs/library.md").read_text()
        for name in EXAMPLES:
            code = (ROOT / f"docs/examples/library/{name}.cpp").read_text()
            shown = re.search(re.escape(f"```cpp\n{code}```") + r"\s*```\n(.*?)```", manual, re.DOTALL)
            self.assertTrue(shown, f"library.md does not show {name}.cpp as it is")
            self.assertEqual(self.call(f"consumer/{name}").stdout, shown[1])

    def build(self, folder):
        """Unlike `call`, this has no time limit."""
        done = subprocess.run(["cmake", "--build", folder], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout[-4000:] + done.stderr)
