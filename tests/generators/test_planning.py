import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generators.bingo import Recipe, call_order, check, deal, forecast, plan_name, planned_calls
from generators.bingo.patterns import PATTERNS
from generators.refusal import Refusal
from tests.lists import words
from tests.winning import wins

seeds = st.integers().map(str)


def first_win(recipe, round=1):
    """The first winning call and its cards, found by playing the game."""
    calls, cards = (
        planned_calls(recipe, round),
        [card for card in deal(recipe) if card.number not in recipe.absent],
    )
    assert sorted(calls) == sorted(recipe.entries)
    for call in range(len(calls) + 1):
        if winners := [card.number for card in cards if wins(card, calls[:call], recipe.pattern)]:
            return call, winners
    raise AssertionError("nobody won")


def game(pattern, grid, seed, **chosen):
    pattern = f"own:{'1011'.ljust(grid**2, '0')}" if pattern == "own" else pattern
    return Recipe(
        **{"seed": seed, "entries": words(2 * grid**2), "grid": grid, "pattern": pattern, "cards": 12}
        | chosen
    )


every_game = pytest.mark.parametrize(
    ("pattern", "grid"), [(p, g) for p in [*PATTERNS, "own"] for g in (3, 4, 5)]
)


@every_game
@settings(max_examples=5)
@given(seeds, st.booleans(), st.sets(st.integers(1, 12), max_size=6), st.integers(1, 3))
def test_one_card_in_play_wins_alone_and_no_card_changes(pattern, grid, seed, free, absent, round):
    recipe = game(pattern, grid, seed, free=free, ending="one-winner", absent=tuple(sorted(absent)))
    assert len(first_win(recipe, round)[1]) == 1
    plain = replace(recipe, ending="natural", absent=(), pattern="line")
    assert (deal(recipe), recipe.set_code) == (deal(plain), plain.set_code)


@every_game
@settings(max_examples=5)
@given(seeds, st.booleans())
def test_everyone_wins_on_the_same_call_with_different_cards(pattern, grid, seed, free):
    recipe = game(pattern, grid, seed, free=free, ending="together")
    call, winners = first_win(recipe)
    assert winners == list(range(1, 13))
    assert first_win(recipe, 2) == (call, winners)
    assert planned_calls(recipe, 2) != planned_calls(recipe) == call_order(recipe)
    assert plan_name(recipe).endswith(f"call {call}")
    assert len({frozenset(card.squares) for card in deal(recipe)}) == 12
    assert {len(set(card.squares)) for card in deal(recipe)} == {grid**2}
    assert deal(replace(recipe, cards=15))[:12] == deal(recipe)


def test_winning_together_varies_the_lines_and_keeps_other_words_even():
    recipe = game("line", 5, "s", ending="together", cards=30)
    call, cards = first_win(recipe)[0], deal(recipe)
    assert len({verdict.squares for verdict in check(cards, call_order(recipe)[:call])}) >= 8
    uses = Counter(square for card in cards for square in card.squares if square)
    assert uses.pop(call_order(recipe)[call - 1]) == 30
    assert (len(uses), max(uses.values()) - min(uses.values())) == (49, 1)
    assert recipe.set_code != replace(recipe, ending="natural").set_code


@settings(max_examples=15)
@given(seeds, st.sampled_from(list(PATTERNS)))
def test_number_cards_win_together_and_keep_their_columns(seed, pattern):
    recipe = Recipe(seed=seed, numbers=True, ending="together", pattern=pattern, cards=10)
    assert len(first_win(recipe)[1]) == 10
    for card in deal(recipe):
        assert all(
            (int(square) - 1) // 15 == place % 5 for place, square in enumerate(card.squares) if square
        )


@pytest.mark.parametrize("ending", ["natural", "one-winner", "together"])
@pytest.mark.parametrize(
    ("count", "pattern", "low", "high"),
    [(30, "line", 8, 12), (48, "line", 10, 22), (75, "line", 12, 35), (60, "full", 50, 54)],
)
def test_every_promised_length_is_reached(count, pattern, low, high, ending):
    for target in range(low, high + 1):
        recipe = Recipe(seed=str(target), entries=words(count), pattern=pattern, ending=ending, target=target)
        call, winners = first_win(recipe)
        assert call == target
        assert len(winners) == {"natural": len(winners), "one-winner": 1, "together": 30}[ending]


@pytest.mark.parametrize(
    "chosen", [{"ending": "one-winner"}, {"ending": "one-winner", "target": 16}, {"target": 20}]
)
@pytest.mark.slow
def test_every_card_is_about_equally_likely_to_win(chosen):
    recipes = (Recipe(seed=str(seed), entries=words(40), cards=6, **chosen) for seed in range(240))
    won = Counter(number for recipe in recipes for number in first_win(recipe)[1])
    expected = sum(won.values()) / 6
    # Chi-squared with five degrees of freedom passes 20.5 one time in a thousand.
    assert sum((won[number] - expected) ** 2 / expected for number in range(1, 7)) < 20.5


def test_keeping_a_seed_does_not_keep_the_winning_card_number():
    recipes = (Recipe(seed="kept", entries=words(count), ending="one-winner") for count in range(40, 52))
    assert len({first_win(recipe)[1][0] for recipe in recipes}) > 6


@pytest.mark.parametrize("ending", ["natural", "one-winner", "together"])
@pytest.mark.parametrize("target", [2, 47, 999])
def test_an_impossible_length_gets_the_nearest_that_works(ending, target):
    recipe = Recipe(seed="s", entries=words(48), ending=ending, target=target)
    with pytest.raises(Refusal, match="The nearest is call") as refusal:
        first_win(recipe)
    nearest = int(re.findall(r"\d+", str(refusal.value))[-1])
    assert first_win(replace(recipe, target=nearest))[0] == nearest


def test_an_impossible_ending_gets_the_reason_and_one_that_works():
    recipe = Recipe(seed="s", entries=words(24), ending="one-winner", pattern="full")
    with pytest.raises(Refusal, match=r"other cards need the same words.*play for “Frame”"):
        planned_calls(recipe)
    assert len(first_win(replace(recipe, pattern="frame"))[1]) == 1
    with pytest.raises(Refusal, match="only 1 card"):
        deal(replace(recipe, ending="together"))


def test_a_plans_name_changes_with_its_order():
    recipe = game("line", 5, "s", ending="one-winner")
    codes = {
        plan_name(replace(recipe, **change))[:9]
        for change in ({}, {"cards": 13}, {"absent": (1,)}, {"target": 9})
    }
    assert (len(codes), plan_name(replace(recipe, ending="natural"))) == (4, "")


def forecast_of(recipe):
    return forecast(recipe, deal(recipe))


def test_the_forecast_matches_known_figures_and_real_play():
    recipe = Recipe(seed="s", entries=words(75))
    line, full = forecast_of(recipe), forecast_of(replace(recipe, pattern="full"))
    assert (line.median, full.median) == pytest.approx((21, 66), abs=1)
    assert (line.tie, full.tie) == pytest.approx((0.09, 0.18), abs=0.03)
    assert forecast_of(Recipe(seed="s", entries=words(24), pattern="full")).tie == 1
    small = game("own", 3, "s")
    expected, played = forecast_of(small), [first_win(small, round)[0] for round in range(1, 101)]
    assert 75 <= sum(expected.early <= call <= expected.late for call in played) < 100


@pytest.mark.parametrize("pattern", ["own:000010000", "own:101", "own:10100010x", "zigzag"])
def test_a_pattern_that_cannot_be_played_is_refused(pattern):
    with pytest.raises(Refusal) as refusal:
        Recipe(seed="s", entries=words(9), grid=3, pattern=pattern)
    assert refusal.value.field == "pattern"
