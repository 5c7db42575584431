"""Server time for the pages of a teacher with 500 sets, 20 classes of 30 and a finished game for each set."""

import os
from functools import partial
from typing import Any

import django
from django.core.management import call_command
from django.test import Client

from benchmarks.report import heading, ms, row, verdict
from benchmarks.timing import OCEAN, medians
from generators.bingo import Recipe

SETS, CLASSES, PUPILS, TARGET = 500, 20, 30, 200


def pages(client: Client) -> dict[str, str]:
    """Fills an account. The first class has every set, and the last set has every class."""
    from puzzlesite.games.models import FinishedGame
    from tests.puzzlesite import builders

    teacher = builders.make_teacher("classes@example.org")
    client.force_login(teacher)
    classes = [
        builders.make_class(teacher, f"Class {number}", [f"Pupil {n} of {number}" for n in range(PUPILS)])
        for number in range(CLASSES)
    ]
    first_pupil: Any = classes[0].pupils.first()
    win = {"card": 1, "pattern": "line", "call": 9, "name": first_pupil.name, "pupil": first_pupil.key}
    for number in range(SETS):
        handed_to = classes if number == SETS - 1 else {classes[0], classes[number % CLASSES]}
        item = builders.make_set(teacher, Recipe(seed=str(number), entries=tuple(OCEAN)), classes=handed_to)
        FinishedGame.objects.create(class_set=item, school_class=classes[0], called=9, wins=[win])
    return {
        "My sets": "/sets/",
        "My sets, searched and filtered": "/sets/?q=narwhal&class=Class+3&kind=classset",
        "A thumbnail": f"/sets/{item.id}/thumbnail.svg",
        "My classes": "/classes/",
        "A class that has all 500 sets": classes[0].get_absolute_url(),
        "A set that all 20 classes have": item.get_absolute_url(),
        "Saving a set": f"{item.draw.get_absolute_url()}save/",
        "Who is playing?": f"{item.draw.get_absolute_url()}call/",
    }


def get(client: Client, address: str, run: int) -> None:
    assert client.get(address).status_code == 200


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "puzzlesite.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    client = Client(headers={"Host": "localhost"})
    jobs = {name: partial(get, client, address) for name, address in pages(client).items()}
    heading(f"{SETS} sets and {CLASSES} classes", "Server time", "Target")
    for name, time in medians(jobs, 15).items():
        row(name, ms(time), verdict(ms(TARGET), time <= TARGET))


if __name__ == "__main__":
    main()
