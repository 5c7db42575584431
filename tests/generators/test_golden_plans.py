"""Version 1 of planned endings, as printed. If one of these fails, the code is wrong: never update them."""

import hashlib
import json

import pytest

from generators.bingo import Recipe, deal, planned_calls
from tests.lists import words


@pytest.mark.parametrize(
    ("chosen", "digest"),
    [
        ({"ending": "one-winner"}, "7f1f21667697c69a"),
        ({"target": 20}, "46bd54ea229c3ad9"),
        ({"ending": "one-winner", "target": 46, "pattern": "full", "absent": (2, 5)}, "a0eaae8faf23ff90"),
        ({"ending": "one-winner", "pattern": "own:101000101", "grid": 3}, "c6c484ff9cb2bacb"),
        ({"ending": "together"}, "8938798f8169c5cb"),
        ({"ending": "together", "pattern": "two-lines", "grid": 4, "target": 20}, "146fd02a08214cd2"),
        ({"ending": "together", "numbers": True}, "cfb36569a04d082b"),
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
