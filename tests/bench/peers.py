"""Runs a benchmark in a virtual environment, build/peers, that has its peers from PyPI."""

import importlib
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/standoff"


def run_with(*packages):
    """Returns only within that environment, in which it starts the script again."""
    peers = ROOT / "build/peers"
    python = peers / "bin/python"
    if Path(sys.prefix).resolve() == peers.resolve():
        return
    if not python.exists():
        venv.create(peers, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "-q", *packages], check=True)
    # LiteEFG keeps its games in the home folder.
    with tempfile.TemporaryDirectory() as home:
        settings = {**os.environ, "HOME": home, "OMP_NUM_THREADS": "1"}
        sys.exit(subprocess.run([python, "-B", *sys.argv], env=settings).returncode)


def import_standoff():
    """The package that ./check has built."""
    sys.path.append(str(ROOT / "build/python"))
    return importlib.import_module("standoff")
