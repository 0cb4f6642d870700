"""Runs the CS50 adapter of a checkout, as `tictactoe audit cs50:FILE` runs its own copy.

tictactoe audit "run:python3 examples/python/cs50.py path/to/tictactoe.py"
"""

import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ADAPTER = ROOT / "crates/tictactoe-bots/src/program/cs50.py"
runpy.run_path(str(ADAPTER), run_name="__main__")
