"""A stand-in for a student's tictactoe.py, to try `cs50:` with.

It has the habits of real ones: it prints, returns a list, and changes its board.
"""

from __future__ import annotations

from functools import cache

X = "cross"
O = "nought"
EMPTY = None

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


@cache
def best(cells: tuple[str | None, ...]) -> tuple[int, int]:
    """The value for the side to move, and the cell that gets it."""
    if any({cells[int(i)] for i in line} in ({X}, {O}) for line in LINES):
        return -1, 0
    mark = X if cells.count(X) == cells.count(O) else O
    empty = [i for i, cell in enumerate(cells) if cell == EMPTY]
    moves = [(-best((*cells[:i], mark, *cells[i + 1 :]))[0], i) for i in empty]
    return max(moves, default=(0, 0))


def minimax(board: list[list[str | None]]) -> list[int]:
    print("thinking about", board)
    row, column = divmod(best(tuple(cell for row in board for cell in row))[1], 3)
    board.clear()
    return [row, column]
