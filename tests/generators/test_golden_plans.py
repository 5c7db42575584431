"""Version 1 of planned endings, as printed. If one of these fails, the code is wrong: never update them."""

import hashlib
import json

import pytest

from generators.bingo import Recipe, deal, planned_calls
from tests.lists import words


@pytest.mark.parametrize(
    ("chosen", "digest"),
    [
        ({"ending": "one-winner"}, "ea38fad6834041e3"),
        ({"target": 20}, "e3af7309a12ee330"),
        ({"ending": "one-winner", "target": 46, "pattern": "full", "absent": (2, 5)}, "202865c4c638fbec"),
        ({"ending": "one-winner", "pattern": "own:101000101", "grid": 3}, "59effc1843ccf10d"),
        ({"ending": "together"}, "e6411b0ca4698db9"),
        ({"ending": "together", "pattern": "two-lines", "grid": 4, "target": 20}, "6c22381a33b361a7"),
        ({"ending": "together", "numbers": True}, "ac64a877b793834d"),
    ],
)
def test_plans_never_change(chosen, digest):
    recipe = Recipe(seed="marée 🌊", entries=words(54), version=1, **chosen)
    made = [
        [card.squares for card in deal(recipe)],
        recipe.set_code,
        planned_calls(recipe),
        planned_calls(recipe, 2),
    ]
    assert hashlib.sha256(json.dumps(made).encode()).hexdigest()[:16] == digest
