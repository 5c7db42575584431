"""Classes, and the sets that they have been handed, in an account's file."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.utils.translation import gettext

from generators.refusal import Refusal, require_range
from generators.text import require_readable
from puzzlesite.accounts.models import Teacher
from puzzlesite.classes.models import Handout, Pupil, SchoolClass, Seat, classes_of_deleted_sets
from puzzlesite.classes.seating import bring_classes, seating_of
from puzzlesite.register import Attachment
from puzzlesite.saved.models import Saved

# The most pupils that any release has allowed in a class.
_MOST_PUPILS = 2000


def export(teacher: Teacher) -> list[dict[str, Any]]:
    return [
        {
            "key": school_class.key,
            "name": school_class.name,
            "first_names_only": school_class.first_names_only,
            "archived": school_class.archived,
            "pupils": [
                {"key": p.key, "former_keys": p.former_keys, "name": p.name, "given_name": p.given_name}
                for p in school_class.present()
            ],
        }
        for school_class in teacher.classes.order_by("created", "key")
    ]


def load(teacher: Teacher, classes: list[dict[str, Any]]) -> list[bool]:
    for data in classes:
        if not teacher.classes.filter(key=_text(data["key"])).exists():
            _load_class(teacher, data)
    return []  # What a teacher counts is her sets.


def _load_class(teacher: Teacher, data: dict[str, Any]) -> None:
    school_class = SchoolClass(
        owner=teacher,
        key=data["key"],
        name=_text(data["name"]),
        first_names_only=data.get("first_names_only", False),
        archived=data.get("archived"),
    )
    school_class.clean_fields()
    school_class.save()
    require_range("file", gettext("The number of pupils"), len(data["pupils"]), 0, _MOST_PUPILS)
    pupils = [
        Pupil(
            school_class=school_class,
            position=position,
            key=_text(pupil["key"]),
            former_keys=[_text(key) for key in pupil.get("former_keys", [])],
            name=_text(pupil["name"]),
            given_name=_text(pupil.get("given_name", "")),
        )
        for position, pupil in enumerate(data["pupils"], 1)
    ]
    for pupil in pupils:
        pupil.clean_fields(exclude=["school_class", "former_keys"])
    Pupil.objects.bulk_create(pupils)


def class_with_key(teacher: Teacher, key: Any) -> SchoolClass:
    if not (found := teacher.classes.filter(key=_text(key)).first()):
        raise Refusal("file", gettext("It names a class that it does not have."))
    return found


def _text(value: Any) -> str:
    require_readable("file", gettext("A name"), value)
    return str(value)


class Handouts(Attachment):
    def applies_to(self, item: Saved) -> bool:
        return item.card_count > 0

    def export(self, item: Saved) -> dict[str, Any]:
        seatings = {handout: seating_of(handout) for handout in item.handouts.select_related("school_class")}
        handouts = [
            {
                "class": handout.school_class.key,
                "code": handout.code,
                "sheet_printed": handout.sheet_printed,
                "seats": [
                    {"card": p.card, "pupil": p.pupil.key, "printed": p.printed} for p in seating.places
                ],
            }
            for handout, seating in seatings.items()
        ]
        # For programs that read version 1, which had one list of names for each set. It is never loaded.
        first = next((seating.names for seating in seatings.values()), ())
        return {"handouts": handouts, "pupils": first}

    def load(self, item: Saved, data: dict[str, Any]) -> None:
        for saved in data["handouts"]:
            school_class = class_with_key(item.owner, saved["class"])
            handout = Handout(item=item, school_class=school_class, sheet_printed=saved["sheet_printed"])
            handout.code = _text(saved.get("code", handout.code))
            handout.clean_fields()
            handout.save()
            # If the class was here already, it may have changed since the file was made.
            pupils = {key: pupil for pupil in school_class.present() for key in pupil.keys}
            seats = [
                Seat(
                    handout=handout,
                    card=seat["card"],
                    pupil=pupils[seat["pupil"]],
                    printed=_text(seat["printed"]),
                )
                for seat in saved["seats"]
                if seat["pupil"] in pupils
            ]
            for seat in seats:
                require_range("file", gettext("A card"), seat.card, 1, item.card_count)
                seat.clean_fields(exclude=["handout", "pupil"])
            Seat.objects.bulk_create(seats)

    def copy(self, item: Saved, twin: Saved) -> None:
        if twin.owner_id == item.owner_id:  # A colleague never gets the names.
            bring_classes(item, twin)

    def restore(self, item: Saved) -> None:
        classes_of_deleted_sets().filter(handouts__item=item).update(archived=None)

    def class_names(self, teacher: Teacher) -> dict[UUID, list[str]]:
        names = defaultdict(list)
        for id, name in Handout.objects.filter(item__owner=teacher).values_list(
            "item_id", "school_class__name"
        ):
            names[id].append(name)
        return names
