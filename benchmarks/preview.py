"""Server time for one preview, through all of Django, with a new seed and nothing fitted beforehand."""

import os
from functools import partial

import django
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.test import Client

from benchmarks.report import heading, ms, row, verdict
from benchmarks.timing import OCEAN, medians

LONG_LIST = [f"{first} {second}" for first in OCEAN for second in OCEAN][:1000]
LOOKED_AT = "2,000 cards, turning to the last card"
CASES: dict[str, dict[str, object]] = {
    "1 card": {"cards": 1},
    "30 cards": {"cards": 30},
    "200 cards": {"cards": 200},
    "200 cards, 4 per page, last page": {"cards": 200, "per_page": 4, "page": 50},
    "200 cards, caller sheet": {"cards": 200, "page": 201},
    "2,000 cards": {"cards": 2000},
    LOOKED_AT: {"cards": 2000, "page": 2000},
    "2,000 cards, a new deal opened at its last card": {"cards": 2000, "page": 2000},
    "200 cards, a new list of 1,000 phrases": {"cards": 200, "words": "\n".join(LONG_LIST)},
    "Get ideas": {"action": "ideas", "description": "ocaen animals and dinosaurs for a kindergarten class"},
}


def preview(client: Client, case: dict[str, object], run: int, **changes: object) -> None:
    data = {"words": "\n".join(OCEAN), "seed": f"{run} {id(case)}", "free": "on", "caller_sheet": "on"} | case
    response = client.post("/bingo/", data | changes, headers={"HX-Request": "true"})
    assert response.status_code == 200


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "puzzlesite.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    client = Client(headers={"Host": "localhost"})
    client.force_login(get_user_model().objects.create_user("teacher@example.org"))

    def before(name: str, run: int) -> None:
        if name == LOOKED_AT:  # The editor asks for the forecast as soon as it shows the first card.
            preview(client, CASES[name], run, action="forecast")

    heading("Preview", "Server time", "Target")
    for name, time in medians(
        {n: partial(preview, client, case) for n, case in CASES.items()}, 15, before
    ).items():
        target = 200 if name == "Get ideas" else 50
        row(name, ms(time), verdict(ms(target), time <= target))


if __name__ == "__main__":
    main()
