"""The order in which entries are called. Printed caller sheets depend on it: never change a result."""

from generators.bingo.recipe import COLUMN_RANGE, HEADINGS, Recipe
from generators.refusal import require_range
from generators.rng import Stream
from generators.translation import gettext

MAX_ROUND = 9999
DEFAULT_PACE = 12
PACES = range(3, 121)


def call_order(recipe: Recipe, round: int = 1) -> tuple[str, ...]:
    """The plain order: every entry once. It depends on neither the grid nor the number of cards."""
    require_range("round", gettext("The round"), round, 1, MAX_ROUND)
    return tuple(Stream(recipe.seed, "bingo calls", 1, round).shuffled(recipe.entries))


def call_label(recipe: Recipe, entry: str) -> str:
    """What the caller says: the entry, or "B 7" in number bingo."""
    return f"{HEADINGS[(int(entry) - 1) // COLUMN_RANGE]} {entry}" if recipe.numbers else entry


def require_pace(seconds: int) -> None:
    require_range("pace", gettext("The pace, in seconds,"), seconds, PACES[0], PACES[-1])
