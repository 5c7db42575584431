"""The patterns that win. One that a teacher draws is written own:101010101, with a digit for each square."""

import itertools
from collections.abc import Collection
from functools import lru_cache

from generators.bingo.formats import CardFormat
from generators.bingo.layout import Layout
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

# One way to complete a pattern: the places of its squares.
Way = frozenset[int]


@lru_cache(maxsize=256)
def ways_to_win(pattern: str, layout: Layout) -> tuple[Way, ...]:
    """Each set of squares that makes the pattern. Planned calls depend on their order, so never change it."""
    if pattern.startswith(DRAWN):
        return (_drawn_way(pattern, layout),)
    require_choice("pattern", gettext("The pattern"), pattern, PATTERNS)
    area, width = layout.area, layout.columns
    rows = [frozenset(row) for row in layout.in_rows(range(area))]
    columns = [frozenset(range(start, area, width)) for start in range(width)]
    diagonals = [frozenset(range(0, area, width + 1)), frozenset(range(width - 1, area - 1, width - 1))]
    lines = [*rows, *columns, *diagonals]
    stamps = (0, width - 2, area - 2 * width, area - width - 2)
    found = {
        "line": lines,
        "two-lines": [one | other for one, other in itertools.combinations(lines, 2)],
        "corners": [frozenset({0, width - 1, area - width, area - 1})],
        "stamp": [frozenset({at, at + 1, at + width, at + width + 1}) for at in stamps],
        "x": [diagonals[0] | diagonals[1]],
        "frame": [rows[0] | rows[-1] | columns[0] | columns[-1]],
        "full": [frozenset(range(area))],
    }
    return tuple(found[pattern])


def example_way(pattern: str, layout: Layout) -> Way:
    """The way that pictures a pattern. For lines it is not the top row, which looks like a heading."""
    return ways_to_win(pattern, layout)[1 if pattern in ("line", "two-lines") else 0]


def drawn_pattern(squares: Collection[int], layout: Layout) -> str:
    return DRAWN + "".join(str(int(place in squares)) for place in range(layout.area))


def pattern_name(pattern: str) -> str:
    return gettext(PATTERNS[pattern]) if pattern in PATTERNS else gettext("Own pattern")


def require_pattern(pattern: str, format: CardFormat) -> None:
    if ways_to_win(pattern, format.layout)[0].isdisjoint(format.playable):
        raise Refusal("pattern", gettext("Tick at least one square for your pattern, besides a free one."))


def _drawn_way(pattern: str, layout: Layout) -> Way:
    digits = pattern.removeprefix(DRAWN)
    if len(digits) != layout.area or set(digits) - {"0", "1"}:
        raise Refusal(
            "pattern",
            gettext("A drawn pattern needs a 0 or 1 for each of the {count} squares.").format(
                count=layout.area
            ),
        )
    return frozenset(place for place, digit in enumerate(digits) if digit == "1")
