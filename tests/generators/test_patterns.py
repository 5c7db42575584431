import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generators.bingo import Card, Recipe, call_order, check, deal, first_winners
from generators.bingo.patterns import PATTERNS
from tests.lists import words
from tests.winning import wins


@pytest.mark.parametrize("grid", [3, 4, 5])
@pytest.mark.parametrize("pattern", PATTERNS)
@settings(max_examples=12)
@given(st.integers().map(str), st.booleans(), st.integers(25, 60), st.data())
def test_a_verdict_agrees_with_looking_at_the_card(pattern, grid, seed, free, count, data):
    recipe = Recipe(seed=seed, entries=words(count), grid=grid, free=free, cards=8)
    cards, calls = deal(recipe), call_order(recipe)
    made = calls[: data.draw(st.integers(0, count))]
    for card, verdict in zip(cards, check(cards, made, pattern), strict=True):
        shown = [card.squares[place] for place in verdict.squares]
        assert verdict.won == wins(card, made, pattern)
        assert wins(card, shown, pattern)
        assert verdict.missing == len(set(shown) - {None, *made})
        if verdict.won:
            assert not wins(card, calls[: verdict.call - 1], pattern)
            assert set(shown) <= {None, *calls[: verdict.call]}
        else:
            one_away = any(wins(card, [*made, square], pattern) for square in card.squares)
            assert one_away == (verdict.missing == 1)

    first = first_winners(cards, calls, pattern)
    assert not any(wins(card, calls[: first.call - 1], pattern) for card in cards)
    assert list(first.cards) == [card.number for card in cards if wins(card, calls[: first.call], pattern)]


def test_missing_squares_are_counted_for_the_nearest_way():
    card = Card(1, ("a", "b", "c", "d", None, "e", "f", "g", "h"))
    missing = {pattern: check([card], ["a"], pattern)[0].missing for pattern in PATTERNS}
    assert missing == {"line": 1, "two-lines": 3, "corners": 3, "stamp": 2, "x": 3, "frame": 7, "full": 7}
