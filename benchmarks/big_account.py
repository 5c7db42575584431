"""The account file of a teacher with many years' work. Building it needs no database."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

from generators.bingo import Recipe, deal
from generators.printing import BingoLook
from puzzlesite.bingo.stored import LOOK, RECIPE, squares_of
from tests.lists import OCEAN

CLASSES, PUPILS = 20, 30
_BEGAN = datetime(2020, 9, 1, tzinfo=UTC)


def big_account(sets: int = 500, seed: str = "big", version: int = 2) -> bytes:
    """For the `file` field of `/accounts/load/`. Each set has 30 cards, a class of 30 and a finished game.

    A file with another `seed` has other sets, so the same account can load it as well. Release 1 loads only
    `version` 1, in which each set has its own list of names.
    """
    classes = [_school_class(number) for number in range(min(sets, CLASSES))]
    items = [_class_set(number, seed, classes[number % CLASSES]) for number in range(sets)]
    parts: dict[str, Any] = {"classes": classes, "pictures": {}, "items": items}
    if version == 1:
        parts = {"items": [_as_in_version_1(item) for item in items]}
    return json.dumps({"format": "puzzlesite-account", "version": version} | parts).encode()


def _as_in_version_1(item: dict[str, Any]) -> dict[str, Any]:
    (handout,), (game,) = item.pop("handouts"), item["finished_games"]
    del game["class"], game["wins"][0]["name"], game["wins"][0]["pupil"]
    return item | {"class": handout["class"], "pupils": [seat["printed"] for seat in handout["seats"]]}


def _school_class(number: int) -> dict[str, Any]:
    pupils = [{"key": f"pupil-{number}-{n}", "name": f"Pupil {n} of {number}"} for n in range(PUPILS)]
    return {"key": f"class-{number}", "name": f"Class {number}", "pupils": pupils}


def _class_set(number: int, seed: str, school_class: dict[str, Any]) -> dict[str, Any]:
    recipe = Recipe(seed=f"{seed}-{number}", entries=OCEAN, cards=PUPILS)
    when, key, pupils = (
        (_BEGAN + timedelta(days=number)).isoformat(),
        school_class["key"],
        school_class["pupils"],
    )
    seats = [{"card": card, "pupil": p["key"], "printed": p["name"]} for card, p in enumerate(pupils, 1)]
    win = {"card": 1, "pattern": "line", "call": 9, "name": pupils[0]["name"], "pupil": pupils[0]["key"]}
    return {
        "kind": "classset",
        "name": f"Set {number}",
        "class": "",
        "created": when,
        "recipe": RECIPE.encode(recipe),
        "look": LOOK.encode(BingoLook(caller_sheet=True)),
        "cards": squares_of(recipe, deal(recipe)),
        "handouts": [{"class": key, "sheet_printed": when, "seats": seats}],
        "games": [],
        "finished_games": [{"round": 1, "called": 9, "wins": [win], "updated": when, "class": key}],
    }
