"""A bot that takes the centre, or else any empty square."""

import sys
from string import ascii_lowercase

for line in sys.stdin:
    rows = line.split()[0].split("/")
    empty = [
        f"{ascii_lowercase[column]}{row + 1}"
        for row, signs in enumerate(rows)
        for column, sign in enumerate(signs)
        if sign == "."
    ]
    print("b2" if "b2" in empty else " ".join(empty), flush=True)
