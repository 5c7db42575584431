"""Dealing skips its look ahead for lists that cannot become uneven. This checks that they cannot, with any seed.

A deal's state is how many entries have been used least, once more and twice more. The checker visits every state
that the unluckiest seed could reach: one that has already dealt all the more even sets that 199 cards can hold.
"""

from functools import cache
from itertools import groupby
from math import comb, prod

import pytest

from generators.bingo.lengths import GRIDS, squares_on
from generators.bingo.v1.choosing import is_always_even
from generators.entries.lists import MAX_ENTRIES

CARDS_BEFORE = 199


@cache
def possible_takings(levels, per_card):
    """How many entries the next card might take from each level, and the spread that would leave."""
    low, middle, high = levels
    ranked = []
    for first in range(min(low, per_card) + 1):
        for second in range(max(0, per_card - first - high), min(middle, per_card - first) + 1):
            taking = (first, second, per_card - first - second)
            ranked.append(((len(after(levels, taking)) - 1, second + 2 * taking[2]), taking))
    ranked.sort()
    possible, more_even_sets = {min(ranked, key=lambda each: each[0][1])[1]}, 0
    for _, equals in groupby(ranked, key=lambda each: each[0]):
        if more_even_sets > CARDS_BEFORE:
            break
        for _, taking in equals:
            possible.add(taking)
            more_even_sets += prod(map(comb, levels, taking))
    return possible


def after(levels, taking):
    """The sizes of the levels, from the least used entry to the most."""
    changes = zip([*levels, 0], [*taking, 0], [0, *taking], strict=True)
    sizes = [size - taken + risen for size, taken, risen in changes]
    used = [place for place, size in enumerate(sizes) if size]
    return sizes[used[0] : used[-1] + 1]


def can_become_uneven(entries, per_card):
    seen, waiting = set(), [(entries, 0, 0)]
    while waiting:
        if (levels := waiting.pop()) in seen:
            continue
        seen.add(levels)
        # A level this large has more than enough sets however many are taken, so all such levels are alike.
        capped = tuple(min(size, CARDS_BEFORE + 1) for size in levels)
        for taking in possible_takings(capped, per_card):
            if len(sizes := after(levels, taking)) > 3:
                return True
            waiting.append((*sizes, 0, 0)[:3])
    return False


@pytest.mark.parametrize(
    "per_card", sorted({squares_on(grid, free) for grid in GRIDS for free in (True, False)})
)
def test_no_seed_can_make_a_list_uneven_if_it_is_dealt_without_looking_ahead(per_card):
    lengths = [*range(per_card, 100), 199, 200, 201, 499, MAX_ENTRIES]
    uneven = [entries for entries in lengths if can_become_uneven(entries, per_card)]
    assert per_card + 1 in uneven
    assert not [entries for entries in uneven if is_always_even(entries, per_card)]
