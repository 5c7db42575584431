"""Version 1, as rebuilt from printed seeds. If one of these fails, the code is wrong: never update them."""

import hashlib
import json

import pytest

from generators.numbersearch import Recipe, build, clues


def test_one_sheet_in_full_view():
    (sheet,) = build(Recipe(seed="tide", table=7, count=6, size=8, version=1))
    assert sheet.grid == (
        "31613113",
        "11414011",
        "21520561",
        "16092261",
        "13349110",
        "92310416",
        "11423152",
        "40141261",
    )
    assert sheet.key[0] == ("105", (0, 5), (2, 5))


@pytest.mark.parametrize(
    ("chosen", "digest"),
    [
        ({"table": 7}, "2e0a05354e5fee00"),
        ({"table": 10, "count": 20, "size": 10, "directions": "diagonal"}, "362ad23d2e46f3bf"),
        ({"table": 9, "short": True, "directions": "backwards", "size": 10, "count": 10}, "548283a6881d19c1"),
        (
            {"source": "steps", "start": 1100, "step": 1, "count": 20, "size": 10, "directions": "backwards"},
            "16e0d09ec7790ab9",
        ),
        (
            {"source": "random", "digits": 2, "short": True, "count": 20, "directions": "backwards"},
            "cebc6c9a987212b4",
        ),
        ({"source": "random", "digits": 3, "size": 20}, "e272ba01d10551f6"),
        ({"source": "random", "digits": 4, "count": 20, "size": 8}, "720f3308d737be10"),
        (
            {
                "source": "own",
                "own": ("100", "1000", "1100", "121", "1089", "9801"),
                "short": True,
                "directions": "backwards",
            },
            "c9d65785c9eed545",
        ),
    ],
)
def test_grids_keys_and_clues_never_change(chosen, digest):
    recipe = Recipe(seed="marée 🌊", sheets=4, version=1, **chosen)
    built = [[[sheet.grid, sheet.key] for sheet in build(recipe)], clues(recipe)]
    assert hashlib.sha256(json.dumps(built).encode()).hexdigest()[:16] == digest
