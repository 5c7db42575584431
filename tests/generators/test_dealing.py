from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generators.bingo import Recipe, call_label, call_order, deal
from generators.bingo.v1 import choosing
from tests.lists import words

seeds = st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=12)
tight_or_roomy = st.integers(0, 4) | st.integers(0, 60)


@st.composite
def recipes(draw, spare=tight_or_roomy, grids=(3, 4, 5)):
    grid, free = draw(st.sampled_from(grids)), draw(st.booleans())
    squares = grid * grid - (free and grid != 4)
    return Recipe(seed=draw(seeds), entries=words(squares + draw(spare)), grid=grid, free=free, cards=200)


def held(card):
    return frozenset(card.squares) - {None}


def views_of(card):
    rows, views = tuple(card.rows), set()
    for _ in range(4):
        rows = tuple(zip(*rows[::-1], strict=True))
        views |= {rows, rows[::-1]}
    return frozenset(views)


def spread(usage):
    return max(usage.values()) - min(usage.values())


def spreads(entries, hands):
    usage = Counter(dict.fromkeys(entries, 0))
    for hand in hands:
        usage.update(hand)
        yield spread(usage)


@given(recipes())
def test_every_card_is_full_and_numbered(recipe):
    for number, card in enumerate(deal(recipe), 1):
        assert card.number == number
        assert len(held(card)) == recipe.grid**2 - recipe.free
        assert held(card) <= set(recipe.entries)
        assert [p for p, s in enumerate(card.squares) if s is None] == [recipe.grid**2 // 2] * recipe.free


@given(recipes())
def test_no_two_cards_are_the_same_even_turned_or_mirrored(recipe):
    assert len({views_of(card) for card in deal(recipe)}) == 200


def test_cards_differ_when_there_are_few_ways_to_lay_them_out():
    cards = deal(Recipe(seed="eight", entries=words(8), grid=3, cards=2000))
    assert len({views_of(card) for card in cards}) == 2000


@given(recipes())
def test_no_set_repeats_until_all_are_used_and_then_they_repeat_evenly(recipe):
    hands = [held(card) for card in deal(recipe)]
    possible = comb(len(recipe.entries), len(hands[0]))
    for start in range(0, 200, possible):
        run = hands[start : start + possible]
        assert len(set(run)) == len(run)


@pytest.mark.parametrize(("count", "grid", "cards"), [(25, 5, 25), (11, 3, 165), (26, 5, 325)])
def test_the_very_last_set_is_found(count, grid, cards):
    dealt = deal(Recipe(seed="last", entries=words(count), grid=grid, cards=cards))
    assert len({held(card) for card in dealt}) == cards


@given(recipes())
def test_usage_stays_within_two(recipe):
    assert max(spreads(recipe.entries, map(held, deal(recipe)))) <= 2


@given(recipes(spare=st.integers(0, 4), grids=[3]))
def test_usage_passes_one_only_when_no_unused_set_would_do(recipe):
    every = {frozenset(hand) for hand in combinations(recipe.entries, 9 - recipe.free)}
    unused, usage = set(every), Counter(dict.fromkeys(recipe.entries, 0))
    for card in deal(recipe):
        before = dict(usage)
        usage.update(held(card))
        if spread(usage) > 1:
            assert all(spread({e: uses + (e in hand) for e, uses in before.items()}) > 1 for hand in unused)
        unused = unused - {held(card)} or set(every)


@given(recipes(spare=st.integers(16, 60), grids=[4, 5]))
def test_usage_stays_within_one_on_a_roomy_list(recipe):
    assert max(spreads(recipe.entries, map(held, deal(recipe)))) <= 1


def test_a_deal_that_gets_too_uneven_is_dealt_again(monkeypatch):
    # No seed is known to pass the real limit, so the limit is lowered to one that this seed does pass.
    recipe = Recipe(seed="uneven", entries=words(14), grid=3, cards=200)
    assert max(spreads(recipe.entries, map(held, deal(recipe)))) == 2
    monkeypatch.setattr(choosing, "EVEN_SPREAD", 1)
    monkeypatch.setattr(choosing, "is_always_even", lambda *sizes: False)  # It knows only the real limit.
    assert max(spreads(recipe.entries, map(held, deal(recipe)))) == 1


@given(seeds, st.booleans())
def test_numbers_keep_to_their_columns_and_are_even_within_each(seed, free):
    cards = deal(Recipe(seed=seed, numbers=True, free=free, cards=100))
    assert len({held(card) for card in cards}) == 100
    assert {card.rows[2][2] is None for card in cards} == {free}
    for column in range(5):
        allowed = [str(number) for number in range(15 * column + 1, 15 * column + 16)]
        hands = [{row[column] for row in card.rows} - {None} for card in cards]
        assert set().union(*hands) == set(allowed)
        assert {len(hand) for hand in hands} == {5 - (free and column == 2)}
        assert max(spreads(allowed, hands)) <= 1


@pytest.mark.parametrize("count", [48, 50, 72])
def test_no_words_travel_together_or_keep_to_one_square(count):
    cards = deal(Recipe(seed="blocks", entries=words(count), cards=200))
    pairs = Counter(pair for card in cards for pair in combinations(sorted(held(card)), 2))
    by_chance = 200 * 24 * 23 / (count * (count - 1))
    assert len(pairs) == comb(count, 2)
    assert max(abs(together - by_chance) for together in pairs.values()) < 4 * by_chance**0.5
    assert len({card.squares[0] for card in cards}) > 0.8 * count


@given(recipes(), st.integers(1, 260))
def test_more_cards_leave_earlier_cards_and_the_calls_alone(recipe, count):
    other = replace(recipe, cards=count)
    assert deal(other)[:200] == deal(recipe)[:count]
    assert call_order(other) == call_order(recipe) == call_order(replace(recipe, grid=3, free=True))


def test_each_round_calls_every_entry_once_in_its_own_order():
    recipe = Recipe(seed="rounds", entries=words(30))
    first, second = call_order(recipe), call_order(recipe, 2)
    assert first != second
    assert sorted(first) == sorted(second) == sorted(recipe.entries)


def test_numbers_are_called_with_their_letter():
    labels = [
        call_label(Recipe(seed="s", numbers=True), entry) for entry in ("7", "15", "16", "45", "46", "75")
    ]
    assert labels == ["B 7", "B 15", "I 16", "N 45", "G 46", "O 75"]
