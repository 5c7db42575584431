"""How long a list must be, and should be, for a grid."""

import itertools
from math import comb

from generators.translation import gettext, ngettext

GRIDS = (3, 4, 5)


def squares_on(grid: int, free: bool = True) -> int:
    """How many entries one card holds. Only an odd grid has a centre to be free."""
    return grid**2 - (free and grid % 2)


def suitable_grid(entries: int, room: float = 2) -> int:
    """The largest grid whose cards the list could fill this many times over."""
    return max(grid for grid in GRIDS if grid == GRIDS[0] or entries >= room * squares_on(grid))


def words_for_own_sets(cards: int, squares: int) -> int:
    """The shortest list that gives each of this many cards its own set."""
    return next(words for words in itertools.count(squares) if comb(words, squares) >= cards)


def too_few_for_a_card(words: int, grid: int, squares: int) -> str:
    smaller = [other for other in GRIDS if squares_on(other) <= words and other < grid]
    more = squares - words
    if smaller:
        advice = ngettext(
            "Add {count:,} more word, or choose {grid} × {grid}",
            "Add {count:,} more words, or choose {grid} × {grid}",
            more,
        ).format(count=more, grid=smaller[-1])
    else:
        advice = ngettext("Add {count:,} more word", "Add {count:,} more words", more).format(count=more)
    message = gettext("{advice}: a {grid} × {grid} card needs {squares}, and the list has {words}.")
    return message.format(advice=advice, grid=grid, squares=squares, words=words)


def too_few_for_own_sets(words: int, squares: int, cards: int) -> str:
    more = words_for_own_sets(cards, squares) - words
    fact = (
        gettext("A card holds all {words} words, so every card has the same words in different places.")
        if words == squares
        else gettext(
            "With only {words} words, some of the {cards:,} cards hold the same words in different places."
        )
    ).format(words=words, cards=cards)
    advice = ngettext(
        "Add {count:,} more word to give every card its own set.",
        "Add {count:,} more words to give every card its own set.",
        more,
    ).format(count=more)
    return f"{fact} {advice}"


def for_fewer_ties(grid: int, squares: int) -> str:
    advice = (
        gettext("For fewer ties, use twice what a card holds: {count} words, ideally 50 to 75.")
        if grid == 5
        else gettext("For fewer ties, use twice what a card holds: {count} words.")
    )
    return advice.format(count=2 * squares)
