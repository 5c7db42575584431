"""Dealing and planning 200 cards, possible or not."""

from contextlib import suppress
from functools import partial
from typing import Any

from benchmarks.report import heading, ms, row, verdict
from benchmarks.timing import medians
from generators.bingo import Recipe, deal, planned_calls
from generators.refusal import Refusal

CASES: dict[str, dict[str, Any]] = {
    "one winner": {"ending": "one-winner"},
    "two lines on call 25": {"pattern": "two-lines", "target": 25},
    "everyone together": {"ending": "together"},
    "an impossible length": {"target": 74},
}


def plan(chosen: dict[str, Any], run: int) -> None:
    recipe = Recipe(
        seed=str(run), entries=tuple(f"word {number}" for number in range(75)), cards=200, **chosen
    )
    with suppress(Refusal):
        deal(recipe)
        planned_calls(recipe)


def main() -> None:
    heading("Dealing and planning 200 cards", "Time", "Target")
    for name, time in medians({name: partial(plan, chosen) for name, chosen in CASES.items()}, 15).items():
        row(name, ms(time), verdict("1 s", time <= 1000))


if __name__ == "__main__":
    main()
