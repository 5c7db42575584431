"""Our own way of writing a list: one entry a line, with any clue after " | "."""

import re

from generators.entries.markers import without_markers
from generators.entries.reading import Pair
from generators.text import tidy

CLUE_MARK = " | "

# A square from a table can hold the mark itself, as "P(A | B)" does. On a line it is written "P(A \| B)".
_BAR_TO_ESCAPE = re.compile(r"(?<= )(?=\\*\|(?: |$))")
_ESCAPE = re.compile(r"(?<= )\\(?=\\*\|(?: |$))")


def split_clue(line: str) -> Pair:
    if "|" not in line:
        return line, ""
    # A line that ends in the mark is one whose clue has not been typed yet.
    square, _, clue = (line + " " * (line.endswith(" |") and line.count("|") == 1)).partition(CLUE_MARK)
    return _ESCAPE.sub("", square) if "\\" in square else square, clue.strip()


def as_lines(pairs: list[Pair]) -> str:
    return "\n".join(
        _BAR_TO_ESCAPE.sub(r"\\", square) + (CLUE_MARK + clue if clue else "") for square, clue in pairs
    )


def fully_tidied(text: str) -> str:
    """Text that `tidy` leaves alone. Composing an accent can turn the joiner after it into a stray one."""
    tidied = tidy(text)
    if tidied != text and ("\u200c" in tidied or "\u200d" in tidied):
        return tidy(tidy(tidied))
    return tidied


def pairs_without_markers(pairs: list[Pair], notices: list[str]) -> list[Pair]:
    squares = [square for square, _ in pairs]
    if (bare := without_markers(squares, notices)) is squares:
        return pairs
    return [(square, clue) for square, (_, clue) in zip(bare, pairs, strict=True)]
