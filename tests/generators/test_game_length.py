import pytest

from generators.bingo import Recipe, deal, forecast
from generators.bingo.game_length import short_game, suitable_pattern
from tests.lists import words


def recipe(count, grid, **changes):
    return Recipe(seed="tide", entries=words(count), grid=grid, **changes)


def usual_call(chosen):
    return forecast(chosen, deal(chosen)).median


@pytest.mark.parametrize(("count", "grid"), [(8, 3), (12, 3), (24, 3), (16, 4), (24, 4), (24, 5), (50, 5)])
def test_the_suggested_pattern_gives_a_real_game_with_the_real_cards(count, grid):
    chosen = recipe(count, grid, pattern=suitable_pattern(count, grid, True, 30))
    assert usual_call(chosen) >= 6
    assert short_game(chosen) is None


@pytest.mark.parametrize(("count", "grid", "pattern"), [(12, 3, "full"), (50, 5, "line"), (1000, 3, "line")])
def test_one_line_is_suggested_unless_it_is_over_at_once(count, grid, pattern):
    assert suitable_pattern(count, grid, True, 30) == pattern


def test_the_warning_agrees_with_the_forecast():
    call, better, better_call = short_game(recipe(12, 3))
    assert (call, better) == (usual_call(recipe(12, 3)), "full") == (2, "full")
    assert better_call == pytest.approx(usual_call(recipe(12, 3, pattern="full")), abs=1)


@pytest.mark.parametrize("plan", [{"target": 4}, {"ending": "together"}])
def test_a_length_that_she_planned_is_not_warned_of(plan):
    assert short_game(recipe(24, 3)) is not None
    assert short_game(recipe(24, 3, **plan)) is None


def test_only_the_cards_in_play_count():
    assert short_game(recipe(24, 3, absent=tuple(range(2, 31)))) is None
