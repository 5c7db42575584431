"""Release 1 saved a set's names as one box of lines, and programs still post that. The screens no longer do."""

from django.db import transaction

from generators.entries.class_lists import ClassList
from puzzlesite.bingo.models import ClassSet
from puzzlesite.classes import roll
from puzzlesite.classes.models import Handout, Pupil, Seat, new_key
from puzzlesite.classes.seating import hand_out, seating_of


@transaction.atomic
def set_whole_list(item: ClassSet, handout: Handout | None, names: ClassList) -> list[Pupil]:
    """Makes this the set's list of names, and returns who is no longer on it. No other set is changed.

    Whoever stays keeps her card, wherever her line now is. A new name takes its line's card if that is spare.
    """
    if not handout:
        made = roll.new_class(item.owner, item.class_name or item.name)
        handout, item.class_name = hand_out(item, made), ""
        item.save()
    elif handout.school_class.handouts.exclude(id=handout.id).exists():
        _give_own_class(handout, item)
    school_class = handout.school_class
    present, lines = (
        school_class.present(),
        [(card, name) for card, name in enumerate(names.lines, 1) if name],
    )
    matches = roll.match_names(present, [name.full for _, name in lines])
    leavers = [pupil for pupil in present if pupil not in matches]
    for pupil in leavers:
        roll.remove_pupil(pupil)
    new = [line for line, pupil in zip(lines, matches, strict=True) if not pupil]
    pupils = roll.enrol(school_class, [name for _, name in new])
    hand_out(item, school_class, {pupil.id: card for pupil, (card, _) in zip(pupils, new, strict=True)})
    return leavers


def _give_own_class(handout: Handout, item: ClassSet) -> None:
    shared, places = handout.school_class, seating_of(handout).places
    handout.school_class = roll.new_class(item.owner, item.class_name or shared.name, shared.first_names_only)
    handout.code = new_key()  # Sheets printed for the other class must not open this one's game.
    handout.save()
    handout.seats.all().delete()
    twins = roll.enrol(handout.school_class, [place.pupil.as_name for place in places])
    Seat.objects.bulk_create(
        Seat(handout=handout, card=place.card, pupil=twin, printed=place.printed)
        for place, twin in zip(places, twins, strict=True)
    )
