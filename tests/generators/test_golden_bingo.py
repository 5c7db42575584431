"""Version 1, as printed on paper that teachers keep. If one of these fails, the code is wrong: never update them."""

import hashlib
import json

import pytest

from generators.bingo import Recipe, call_order, deal
from tests.lists import OCEAN, words


def test_one_set_in_full_view():
    recipe = Recipe(seed="tide", entries=OCEAN[:12], grid=3, cards=2, version=1)
    assert [card.rows for card in deal(recipe)] == [
        [("walrus", "shark", "octopus"), ("squid", None, "dolphin"), ("seal", "lobster", "shrimp")],
        [("jellyfish", "whale", "octopus"), ("shark", None, "squid"), ("sea star", "crab", "lobster")],
    ]
    assert call_order(recipe)[:5] == ("shrimp", "lobster", "whale", "shark", "seal")


@pytest.mark.parametrize(
    ("count", "grid", "free", "cards", "set_code", "digest"),
    [
        (50, 5, True, 260, "JH287", "fdc6864a439376c8"),
        (24, 5, True, 60, "97DBF", "49d3c8666c64fd21"),
        (25, 5, True, 60, "NTCSR", "ab83ac4286a0124c"),
        (26, 5, True, 340, "C2RN7", "3e41013afebd19ed"),
        (27, 5, False, 200, "X89KQ", "a600699561746f27"),
        (8, 3, True, 400, "9C9G5", "79368be6bd7c97d0"),
        (11, 3, True, 200, "8J28S", "e5ef510a15ecd278"),
        (14, 3, False, 200, "F8Q4P", "b33ea2a14574a73d"),
        (18, 4, False, 200, "KQQ9J", "ad07bc0118b2dc45"),
        (1000, 4, False, 100, "RJ4RV", "256eaf98213b04d6"),
        (0, 5, True, 220, "PH6HR", "1a9dd255a8782795"),
        (0, 5, False, 60, "PWHN5", "26a8b9a7bc4ba01d"),
    ],
)
def test_cards_calls_and_set_codes_never_change(count, grid, free, cards, set_code, digest):
    recipe = Recipe(
        seed="marée 🌊", entries=words(count), numbers=not count, grid=grid, free=free, cards=cards, version=1
    )
    dealt = [[card.squares for card in deal(recipe)], call_order(recipe), call_order(recipe, 2)]
    assert (recipe.set_code, hashlib.sha256(json.dumps(dealt).encode()).hexdigest()[:16]) == (
        set_code,
        digest,
    )
