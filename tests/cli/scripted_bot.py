"""A stdio bot that always shields, but misbehaves as its argument says on its third question."""

import os
import signal
import subprocess
import sys
import time


def leave_descendants():
    sleeper = ["sleep", "600"]
    pids = [os.getpid(), subprocess.Popen(sleeper).pid]
    pids.append(subprocess.Popen(sleeper, start_new_session=True).pid)
    with open("pids", "a") as file:
        print(*pids, file=file)


def flood(stream):
    while True:
        stream.write("x" * 10_000)


def answer_late():
    time.sleep(0.6)
    print("2", flush=True)


def close_output():
    os.close(1)
    time.sleep(600)


def ignore_signals_and_stall():
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    leave_descendants()
    time.sleep(600)


def trickle():
    while True:
        print(" ", end="", flush=True)
        time.sleep(0.02)


FAULTS = {
    "raise": lambda: 1 / 0,
    "signal": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "stall": lambda: time.sleep(600),
    "trickle": trickle,
    "late": answer_late,
    "flood-stdout": lambda: flood(sys.stdout),
    "flood-stderr": lambda: flood(sys.stderr),
    "close-stdout": close_output,
    "close-stdin": lambda: (os.close(0), time.sleep(600)),
    "nonsense": lambda: os.write(1, b"\xff\x1b[2Jfire!\n") and time.sleep(600),
    "twice": lambda: os.write(1, b"-\n-\n") and time.sleep(600),
    "descendants": leave_descendants,
    "stubborn": ignore_signals_and_stall,
}

questions = 0
for line in sys.stdin:
    if line == "F\n":
        questions += 1
        if questions == 3:
            FAULTS[sys.argv[1]]()
        print("-", end="\r\n", flush=True)
