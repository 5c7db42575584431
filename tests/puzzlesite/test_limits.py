from urllib.parse import urljoin

import pytest

from puzzlesite.bingo.forms import BingoForm
from puzzlesite.bingo.models import Draw
from puzzlesite.web import counting
from tests.puzzlesite.builders import HTMX, make_draw


@pytest.fixture(autouse=True)
def _two_a_window(db, settings, monkeypatch):
    settings.RATE_LIMIT = 2
    monkeypatch.setattr(counting, "_windows", {})
    monkeypatch.setattr(counting, "WINDOW", 10**9)


def test_writes_are_limited_for_each_address_but_previews_and_accounts_go_on(client, signed_in):
    def share(visitor, seed, action="share", **extra):
        return visitor.post(
            "/bingo/", BingoForm().initial_data() | {"seed": seed, "action": action}, headers=HTMX, **extra
        )

    assert [share(client, seed).status_code for seed in "abc"] == [200, 200, 429]
    assert "wait a minute" in share(client, "d").text
    assert Draw.objects.count() == 2
    others = [
        share(client, "e", "preview"),
        share(client, "f", REMOTE_ADDR="127.0.0.2"),
        share(signed_in, "g"),
    ]
    assert [response.status_code for response in others] == [200] * 3


@pytest.mark.parametrize(
    ("method", "route"),
    [
        ("get", "cards.pdf"),
        ("get", "print/"),
        ("get", "caller.pdf"),
        ("post", "call/"),
        ("get", "../../numbersearch/sheet.pdf"),
    ],
)
def test_every_anonymous_build_is_limited(client, method, route):
    address = urljoin(make_draw().get_absolute_url(), route)
    responses = [getattr(client, method)(address) for _ in range(3)]
    assert [response.status_code == 429 for response in responses] == [False, False, True]
    assert responses[2].has_header("Retry-After")
