"""Runs an unchanged CS50 AI tictactoe.py as a bot, on Python 3.9 or later.

The command holds this text, and hands it to `python -c` with the student's file.
"""

import importlib.util
import operator
import os
import sys
import traceback
from pathlib import Path
from string import ascii_lowercase
from types import ModuleType


def load(path: Path) -> ModuleType:
    """Imports the student's file, which may import others beside it."""
    spec = importlib.util.spec_from_file_location(path.stem, path)
    if spec is None or spec.loader is None or not path.is_file():
        sys.exit(f"{path} is not a Python file")
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(path.resolve().parent))
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def answer(student: ModuleType, position: str) -> str:
    """The student's move as a square. Each call gets a board of its own to change."""
    marks = {"X": student.X, "O": student.O, ".": student.EMPTY}
    signs = position.strip()
    rows = signs.split("/")
    if [len(row) for row in rows] != [3, 3, 3] or signs.count("O") > signs.count("X"):
        sys.exit("a CS50 bot plays only on 3x3 with X first")
    move = student.minimax([[marks[sign] for sign in row] for row in rows])
    try:
        row, column = map(operator.index, move)
        # Off the board too, a square keeps its name if it has one.
        letter = ascii_lowercase[column] if 0 <= column < 26 else "z"
        return f"{letter}{max(row + 1, 0)}"
    except (TypeError, ValueError):
        return f"minimax returned {move!r}, not (row, column)".replace("\n", " ")


def report(error: Exception) -> None:
    """Prints the traceback from the student's own code on."""
    ours = (report.__code__.co_filename, "<frozen ")
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename.startswith(ours):
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: cs50.py path/to/tictactoe.py")
    # Whatever the student prints goes to standard error, clear of the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    # A stray input() meets the end of a file, instead of taking a board.
    positions = os.fdopen(os.dup(sys.stdin.fileno()))
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    try:
        student = load(Path(sys.argv[1]))
        for position in positions:
            print(answer(student, position), file=answers, flush=True)
    except Exception as error:  # noqa: BLE001 (a student's code may raise anything)
        report(error)
        sys.exit(1)


if __name__ == "__main__":
    main()
