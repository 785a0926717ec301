"""The package leaves the process that hosts it as it was."""

import os
import signal
import sys
import threading
import time

import standoff
from module_harness import EXAMPLES, ModuleTest

ENDLESS = {"games": 10**7, "matches": 1000}
SLEEPER = "import os, time; open('pid', 'w').write(str(os.getpid())); time.sleep(600)"


def interrupt_when(is_time):
    def watch():
        while not is_time():
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=watch, daemon=True).start()


class GoodGuest(ModuleTest):
    def setUp(self):
        super().setUp()
        # A shell starts its background jobs with this signal ignored.
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))

    def test_it_prints_nothing_and_catches_no_signal(self):
        self.write("loud.lua", "print('hello')\n" + (EXAMPLES / "games/kuhn.lua").read_text())
        self.write("bot.py", (EXAMPLES / "bots/jsonl_bot.py").read_text())
        done = self.python("""
def handlers():
    return [line for line in open('/proc/self/status') if line.startswith(('SigCgt', 'SigIgn', 'SigBlk'))]
import threading
threading.Thread().start()
before = handlers()
import standoff
assert 'hello' in standoff.solve('loud.lua').messages
standoff.solve('duel:turns=4', solver='glpk')
standoff.eval('duel:turns=4', 'jsonl:python3 bot.py', games=1)
assert handlers() == before
""")
        self.assertEqual((done.stdout, done.stderr), ("", ""))

    def test_other_threads_run_and_an_interrupt_ends_the_work(self):
        heard = []
        interrupt_when(lambda: heard)
        with self.assertRaises(KeyboardInterrupt):
            standoff.eval("duel", "champion", **ENDLESS, progress=lambda stage, fraction: heard.append(fraction))
        self.assertTrue(0 <= heard[0] < 1)

    def test_an_interrupt_ends_the_bots(self):
        pid = self.folder / "pid"
        interrupt_when(lambda: pid.exists() and pid.read_text())
        with self.assertRaises(KeyboardInterrupt):
            standoff.eval("duel", f"jsonl:{sys.executable} {self.write('bot.py', SLEEPER)}", start_time=500, threads=1)
        with self.assertRaises(ProcessLookupError):
            os.kill(int(pid.read_text()), 0)

    def test_calls_from_several_threads_agree(self):
        found = []
        threads = [
            threading.Thread(target=lambda: found.append(standoff.eval("duel:turns=9", "champion"))) for _ in range(4)
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        self.assertEqual(found, [standoff.eval("duel:turns=9", "champion")] * 4)

    def test_a_daemon_thread_lets_the_interpreter_end(self):
        done = self.python("""
import standoff, threading
class Bot:
    def act(self, view):
        began.set()
        return view.legal[0]
began = threading.Event()
threading.Thread(target=lambda: standoff.eval('duel', Bot(), games=10**6), daemon=True).start()
began.wait()
""")
        self.assertEqual(done.stderr, "")
