"""Each set that has names gets a class of its own, with every name on its card and on its wins.

Classes are not merged because their names match: only the teacher knows whether they are the same children.
"""

import hashlib
from typing import Any

from django.db import migrations


def make_classes(apps: Any, schema_editor: Any) -> None:
    for item in apps.get_model("bingo", "ClassSet").objects.order_by("created").iterator():
        if names := {card: name for card, name in enumerate(item.pupils, 1) if name}:
            school_class = _make_class(apps, item, names)
            _name_wins(apps, item, school_class, names)


def _make_class(apps: Any, item: Any, names: dict[int, str]) -> Any:
    SchoolClass, Pupil, Handout, Seat = (
        apps.get_model("classes", name) for name in ("SchoolClass", "Pupil", "Handout", "Seat")
    )
    # The same key as an account file of version 1 gives, so that loading an old one adds no class twice.
    key = hashlib.sha256(item.created.isoformat().encode()).hexdigest()[:12]
    if SchoolClass.objects.filter(owner_id=item.owner_id, key=key).exists():
        key = item.id.hex[:12]
    school_class = SchoolClass.objects.create(
        owner_id=item.owner_id,
        key=key,
        name=item.class_name or item.name,
        created=item.created,
        # The class of a deleted set comes back with it, or goes with it.
        archived=item.deleted,
    )
    handout = Handout.objects.create(item_id=item.id, school_class=school_class, sheet_printed=item.created)
    pupils = Pupil.objects.bulk_create(
        Pupil(school_class=school_class, key=f"{key}-{card}", position=card, name=name)
        for card, name in names.items()
    )
    Seat.objects.bulk_create(Seat(handout=handout, card=p.position, pupil=p, printed=p.name) for p in pupils)
    apps.get_model("saved", "Saved").objects.filter(id=item.id).update(class_name="")
    return school_class


def _name_wins(apps: Any, item: Any, school_class: Any, names: dict[int, str]) -> None:
    for model in ("Game", "FinishedGame"):
        for played in apps.get_model("games", model).objects.filter(class_set_id=item.id):
            for win in played.wins:
                if win["card"] in names:
                    win.update(name=names[win["card"]], pupil=f"{school_class.key}-{win['card']}")
            played.school_class = school_class
            played.save(update_fields=["school_class", "wins"])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_classes"),
        ("bingo", "0003_sheet_changed"),
        ("saved", "0002_saved_keywords_copylink"),
    ]

    operations = [migrations.RunPython(make_classes)]
