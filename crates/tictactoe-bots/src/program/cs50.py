"""Runs an unchanged CS50 AI tictactoe.py as a bot, on Python 3.9 or later.

The command holds this text, and hands it to `python -c` with the student's file.
"""

import copy
import importlib.util
import operator
import os
import sys
import traceback
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

# What Python raises when a board is not of the kind that the code expects.
WRONG_KIND = (AttributeError, TypeError, ValueError)


def load(path: Path) -> ModuleType:
    """Imports the student's file, which may import others beside it."""
    # Left to choose a loader, Python would know none for a name such as BOT.PY.
    loader = SourceFileLoader(path.stem, str(path))
    spec = importlib.util.spec_from_file_location(path.stem, path, loader=loader)
    if spec is None or not path.is_file():
        sys.exit(f"{path} is not a Python file")
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(path.resolve().parent))
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def like(model: Any, items: list[Any]) -> Any:
    """The items, in a new container of the same kind as the model."""
    if isinstance(model, (list, tuple)):
        return type(model)(items)
    container = copy.deepcopy(model)
    for index, item in enumerate(items):
        container[index] = item
    return container


def own_board(start: Any, rows: list[list[Any]]) -> Any:
    """The rows as a board like the student's start, or as lists if it can't hold them."""
    with suppress(Exception):
        board = like(start, [like(start[i], rows[i]) for i in range(3)])
        if all(board[i][j] == rows[i][j] for i in range(3) for j in range(3)):
            return board
    return rows


def choose(student: ModuleType, start: Any, rows: list[list[Any]]) -> Any:
    """The student's move. Some files start from tuples, but need lists from then on."""
    board = own_board(start, rows)
    is_plain = type(board) is list and type(board[0]) is list
    try:
        return student.minimax(board)
    except WRONG_KIND:
        if not is_plain:
            with suppress(*WRONG_KIND):
                return student.minimax(rows)
        raise


def answer(student: ModuleType, start: Any, position: str) -> str:
    """The student's move as a square. Each call gets a board of its own to change."""
    marks = {"X": student.X, "O": student.O, ".": student.EMPTY}
    signs = position.strip()
    rows = signs.split("/")
    if [len(row) for row in rows] != [3, 3, 3] or signs.count("O") > signs.count("X"):
        sys.exit("a CS50 bot plays only on 3x3 with X first")
    move = choose(student, start, [[marks[sign] for sign in row] for row in rows])
    try:
        row, column = map(operator.index, move)
    except (TypeError, ValueError):
        return f"no-square {move!r}".replace("\n", " ")
    if row in range(3) and column in range(3):
        return f"{'abc'[column]}{row + 1}"
    return f"off-board {row, column}"


def start_of(student: ModuleType) -> Any:
    """The student's empty board, if there is one."""
    with suppress(Exception, SystemExit):
        return copy.deepcopy(student.initial_state())
    return None


def report(error: Exception) -> None:
    """Prints the traceback from the student's own code on."""
    ours = (report.__code__.co_filename, "<frozen ")
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename.startswith(ours):
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)


def main() -> None:
    # Whatever the student prints goes to standard error, clear of the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    # A stray input() meets the end of a file, instead of taking a board.
    positions = os.fdopen(os.dup(sys.stdin.fileno()))
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    try:
        student = load(Path(sys.argv[1]))
        start = start_of(student)
        for position in positions:
            print(answer(student, start, position), file=answers, flush=True)
    except Exception as error:  # noqa: BLE001 (a student's code may raise anything)
        report(error)
        sys.exit(1)


if __name__ == "__main__":
    main()
