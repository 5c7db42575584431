import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generators.numbersearch import Recipe, build, clues, difficulty
from generators.numbersearch.sheets import has_no_stray_copies, scan
from generators.numbersearch.v1 import building, searching
from generators.refusal import Refusal
from tests.grids import WAYS, faults

DATES = ("1066", "1215", "1492", "1666")
SOURCES = {
    "table": st.fixed_dictionaries({"table": st.integers(1, 12) | st.integers(1, 400)}),
    "steps": st.fixed_dictionaries({"start": st.integers(100, 5000), "step": st.integers(1, 250)}),
    "random": st.fixed_dictionaries({"digits": st.integers(3, 4)}),
    "own": st.fixed_dictionaries(
        {"own": st.lists(st.integers(1000, 9999).map(str), min_size=6, max_size=20, unique=True)}
    ),
}


def checked(recipe):
    sheets = build(recipe)
    for sheet in sheets:
        assert [len(row) for row in sheet.grid] == [recipe.size] * recipe.size
        assert faults(sheet.grid, recipe.numbers, sheet.key, recipe.directions) == []
    return sheets


@pytest.mark.parametrize("directions", WAYS)
@pytest.mark.parametrize("source", SOURCES)
@settings(max_examples=25)
@given(st.data(), st.text(max_size=8), st.integers(6, 20), st.just(10) | st.integers(10, 20))
def test_each_number_is_exactly_where_the_key_says(source, directions, data, seed, count, size):
    chosen = data.draw(SOURCES[source])
    if source == "table" and directions == "backwards":
        chosen["table"] += 100  # With short numbers allowed, a smaller table would start below 100.
    short = directions == "backwards"
    recipe = Recipe(
        seed=seed, source=source, count=count, size=size, directions=directions, short=short, **chosen
    )
    assert len(recipe.numbers) == len(chosen.get("own", range(count)))
    checked(recipe)


@pytest.mark.parametrize("directions", WAYS)
@pytest.mark.parametrize("table", [*range(2, 10), 11, 12])
def test_short_tables_fit_ten_by_ten(table, directions):
    recipe = Recipe(seed="short", table=table, count=10, size=10, directions=directions, short=True, sheets=3)
    assert 10 <= int(recipe.numbers[0]) < 10 + table
    checked(recipe)


@pytest.mark.parametrize(
    "hard",
    [
        {"table": 10, "size": 10, "directions": "diagonal"},
        {"source": "steps", "start": 1100, "step": 1, "size": 10, "directions": "backwards"},
        {"source": "random", "digits": 4, "size": 8, "directions": "diagonal"},
        {"source": "random", "digits": 2, "size": 10, "directions": "backwards", "short": True},
    ],
    ids=["tens", "alike", "needs crossings", "two digits"],
)
def test_hard_corners_build(hard):
    for seed in range(12):
        checked(Recipe(seed=str(seed), count=20, **hard))


def test_a_later_version_may_start_from_a_layout_with_the_other_half_of_a_reversed_pair():
    tight = {
        "source": "random",
        "digits": 2,
        "count": 20,
        "size": 20,
        "directions": "backwards",
        "short": True,
    }
    assert len({sheet.grid for sheet in checked(Recipe(seed="a40", sheets=2, **tight))}) == 2


@pytest.mark.parametrize("afresh", [True, False], ids=["laid out afresh", "stirred from the first"])
@settings(max_examples=15)
@given(
    st.text(max_size=8),
    st.lists(st.integers(100, 999).map(str), min_size=6, max_size=8, unique=True),
    st.data(),
)
@pytest.mark.slow
def test_every_version_keeps_the_promise_and_none_depends_on_how_many_there_are(afresh, seed, numbers, data):
    own = tuple(dict.fromkeys([*numbers, *(number[::-1] for number in numbers[:4])]))
    directions, count = data.draw(st.sampled_from(list(WAYS))), data.draw(st.integers(2, 4))
    recipe = Recipe(
        seed=f"{afresh} {seed}", source="own", own=own, directions=directions, short=True, sheets=count
    )
    with pytest.MonkeyPatch.context() as patch:
        if not afresh:  # As in a grid so tight that a second layout cannot be found from nothing.
            patch.setattr(building, "_STEPS_FOR_LATER_SHEETS", 0)
        sheets = checked(recipe)
        assert len({sheet.grid for sheet in sheets}) == count
        assert build(replace(recipe, sheets=count - 1)) == sheets[:-1]


def test_a_number_inside_longer_ones_is_listed_at_every_place():
    (sheet,) = checked(Recipe(seed="s", source="own", own=("100", "1000", "1100", *DATES)))
    assert [place.number for place in sheet.key].count("100") == 2


def test_palindromes_and_reversed_pairs_have_one_place_each():
    own = ("1221", "1089", "9801", *DATES)
    (sheet,) = checked(Recipe(seed="s", source="own", own=own, directions="backwards"))
    assert tuple(place.number for place in sheet.key) == own


@pytest.mark.parametrize("directions", WAYS)
def test_every_direction_and_every_quarter_of_the_grid_is_used_and_some_numbers_cross(directions):
    crossings = 0
    for sheet in build(
        Recipe(seed="s", source="random", digits=4, size=16, directions=directions, sheets=20)
    ):
        squares = [square for place in sheet.key for square in place.squares]
        assert {place.direction for place in sheet.key} == set(WAYS[directions])
        assert len({(row // 8, column // 8) for row, column in squares}) == 4
        crossings += len(squares) - len(set(squares))
    assert crossings > 20


def test_the_filler_leans_towards_the_digits_in_use():
    own = ("1212", "2121", "1122", "2211", "1221", "2112")
    (sheet,) = checked(Recipe(seed="s", source="own", own=own, size=20))
    assert {digit for digit, _ in Counter("".join(sheet.grid)).most_common(2)} == {"1", "2"}


@pytest.mark.parametrize(
    "changes", [{"sheets": 40}, {"source": "random", "digits": 4, "count": 20, "size": 8, "sheets": 6}]
)
def test_versions_differ_and_asking_for_more_changes_none(changes):
    recipe = Recipe(seed="1", **changes)
    sheets = checked(recipe)
    assert len({sheet.key for sheet in sheets}) == recipe.sheets
    building._found.cache_clear()
    assert build(replace(recipe, sheets=2)) == sheets[:2]


def test_a_grid_that_fails_the_scan_is_never_returned(monkeypatch):
    def careless(board, numbers, stream):
        board.spend(20_000)
        empty = [square for square, digit in enumerate(board.digits) if digit < 0]
        for square in empty:
            board._write(square, int(stream.choice("".join(numbers))), ())
        return True

    monkeypatch.setattr(searching, "fill", careless)
    assert searching.search(Recipe(seed="s", table=2, short=True, size=20), 1, 500_000) is None


def test_the_scan_notices_a_stray_copy_and_a_missing_number():
    def honest(*grid):
        return has_no_stray_copies(scan(grid, ["12", "123"], "straight"), ["12", "123"])

    assert honest("123", "000", "000")
    assert not honest("123", "200", "000")
    assert not honest("120", "000", "000")


def test_too_small_a_grid_is_refused_with_a_size_that_works():
    recipe = Recipe(seed="s", source="steps", start=123_456, step=7919, count=20, size=8)
    with pytest.raises(Refusal, match=r"These 20 numbers need an? ") as refusal:
        build(recipe)
    assert refusal.value.field == "size"
    checked(replace(recipe, size=int(re.search(r"(\d+) ×", str(refusal.value))[1])))


def test_a_short_table_that_cannot_be_hidden_suggests_starting_from_100():
    recipe = Recipe(seed="s", table=1, short=True, directions="diagonal")
    with pytest.raises(Refusal, match="start from 100"):
        build(recipe)
    checked(replace(recipe, short=False))


def test_clues_work_out_to_their_numbers():
    assert clues(Recipe(seed="s"))["112"] == "7 × 16"
    for number, clue in clues(Recipe(seed="s", source="random", digits=2, short=True, count=20)).items():
        parts = [int(part) for part in clue.split(" + ")]
        assert sum(parts) == int(number)
        assert min(parts) > 0


def test_difficulty_rises_with_directions_size_and_near_misses():
    settings = [(8, "straight"), (15, "diagonal"), (20, "backwards")]
    recipes = [
        Recipe(seed="s", source="steps", start=1000, size=size, directions=way) for size, way in settings
    ]
    assert [difficulty(recipe, build(recipe)[0]).label for recipe in recipes] == ["easy", "medium", "hard"]
    sheet = replace(build(recipes[0])[0], grid=("1001", "0999", "0999", "0999"))
    assert difficulty(recipes[0], sheet).near_misses == 1


def test_a_grid_of_little_but_zeros_is_never_given():
    for seed in range(20):
        (sheet,) = build(Recipe(seed=str(seed), table=10, short=True))
        assert "".join(sheet.grid).count("0") < 0.7 * 144
    with pytest.raises(Refusal, match="start from 100"):
        build(Recipe(seed="tide", table=10, short=True, directions="diagonal"))
