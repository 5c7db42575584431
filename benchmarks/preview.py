"""Server time for one preview, through all of Django, with a new seed and nothing fitted beforehand."""

import os
from functools import partial

import django
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.test import Client

from benchmarks.timing import OCEAN, medians, verdict

LONG_LIST = [f"{first} {second}" for first in OCEAN for second in OCEAN][:1000]
CASES: dict[str, dict[str, object]] = {
    "1 card": {"cards": 1},
    "30 cards": {"cards": 30},
    "200 cards": {"cards": 200},
    "200 cards, 4 per page, last page": {"cards": 200, "per_page": 4, "page": 50},
    "200 cards, caller sheet": {"cards": 200, "page": 201},
    "2,000 cards": {"cards": 2000},
    "2,000 cards, jumping to the last": {"cards": 2000, "page": 2000},
    "Get ideas": {"action": "ideas", "description": "ocaen animals and dinosaurs for a kindergarten class"},
    "200 cards, 1,000 phrases": {"cards": 200, "words": "\n".join(LONG_LIST)},
}


def preview(client: Client, case: dict[str, object], run: int) -> None:
    data = {"words": "\n".join(OCEAN), "seed": f"{run} {id(case)}", "free": "on", "caller_sheet": "on"} | case
    response = client.post("/bingo/", data, headers={"HX-Request": "true"})
    assert response.status_code == 200


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "puzzlesite.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    client = Client(headers={"Host": "localhost"})
    client.force_login(get_user_model().objects.create_user("teacher@example.org"))
    for name, time in medians({n: partial(preview, client, case) for n, case in CASES.items()}, 15).items():
        target = 200 if name == "Get ideas" else 50
        print(f"Preview, {name}: {time:.0f} ms (target {target}: {verdict(time <= target)})")


if __name__ == "__main__":
    main()
