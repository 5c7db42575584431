"""The shapes that win. One that a teacher draws is written own:101010101, with a digit for each square."""

import itertools
from collections.abc import Collection
from functools import lru_cache

from generators.refusal import Refusal, require_choice
from generators.translation import gettext, gettext_noop

PATTERNS = {
    "line": gettext_noop("One line"),
    "two-lines": gettext_noop("Two lines"),
    "corners": gettext_noop("Four corners"),
    "stamp": gettext_noop("Postage stamp"),
    "x": gettext_noop("X"),
    "frame": gettext_noop("Frame"),
    "full": gettext_noop("Full card"),
}
DRAWN = "own:"

# Squares of a card, numbered row by row from 0.
Way = frozenset[int]


@lru_cache(maxsize=256)
def ways(pattern: str, grid: int) -> tuple[Way, ...]:
    """Each set of squares that makes the pattern."""
    if pattern.startswith(DRAWN):
        return (_drawn_way(pattern, grid),)
    require_choice("pattern", gettext("The pattern"), pattern, PATTERNS)
    area, last = grid**2, grid - 1
    rows = [frozenset(range(start, start + grid)) for start in range(0, area, grid)]
    columns = [frozenset(range(start, area, grid)) for start in range(grid)]
    diagonals = [frozenset(range(0, area, grid + 1)), frozenset(range(last, area - 1, last))]
    lines = [*rows, *columns, *diagonals]
    stamps = (0, last - 1, (last - 1) * grid, (last - 1) * (grid + 1))
    found = {
        "line": lines,
        "two-lines": [one | other for one, other in itertools.combinations(lines, 2)],
        "corners": [frozenset({0, last, area - grid, area - 1})],
        "stamp": [frozenset({at, at + 1, at + grid, at + grid + 1}) for at in stamps],
        "x": [diagonals[0] | diagonals[1]],
        "frame": [rows[0] | rows[-1] | columns[0] | columns[-1]],
        "full": [frozenset(range(area))],
    }
    return tuple(found[pattern])


def example_way(pattern: str, grid: int) -> Way:
    """One to draw. The first of a line's ways is the top row, which looks like a heading."""
    return ways(pattern, grid)[pattern in ("line", "two-lines")]


def drawn(squares: Collection[int], grid: int) -> str:
    return DRAWN + "".join(str(int(place in squares)) for place in range(grid**2))


def pattern_name(pattern: str) -> str:
    return gettext(PATTERNS[pattern]) if pattern in PATTERNS else gettext("Own pattern")


def require_pattern(pattern: str, grid: int, free: bool) -> None:
    if not ways(pattern, grid)[0] - {grid**2 // 2 if free else -1}:
        raise Refusal("pattern", gettext("Tick at least one square for your pattern, besides a free one."))


def _drawn_way(pattern: str, grid: int) -> Way:
    digits = pattern.removeprefix(DRAWN)
    if len(digits) != grid**2 or set(digits) - {"0", "1"}:
        raise Refusal(
            "pattern",
            gettext("A drawn pattern needs a 0 or 1 for each of the {count} squares.").format(count=grid**2),
        )
    return frozenset(place for place, digit in enumerate(digits) if digit == "1")
