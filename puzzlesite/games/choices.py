"""Whose game a share link or a caller sheet could be for."""

from typing import NamedTuple

from puzzlesite.accounts.models import Teacher
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.classes.models import FormerHandout
from puzzlesite.games.playing import Players


class Choice(NamedTuple):
    players: Players
    # What its button sends.
    value: str
    cards: int
    # Whether the link itself named this class.
    is_named: bool = False


def taken_back(teacher: Teacher, handout_code: str | None) -> FormerHandout | None:
    """Set if the link is on a sheet printed for a class that no longer has the set."""
    return FormerHandout.objects.filter(item__owner=teacher, item__deleted=None, code=handout_code).first()


def choices_for(draw: Draw, teacher: Teacher, handout_code: str | None) -> list[Choice]:
    """The class that the link names; or else every one that has these cards, for her to choose from."""
    choices = []
    # A caller sheet printed before cards were added still leads to the whole set.
    for item in ClassSet.with_cards_of(draw, teacher):
        handouts = list(item.handouts.select_related("school_class"))
        if named := next((handout for handout in handouts if handout.code == handout_code), None):
            return [Choice(Players(item, named.school_class), named.code, item.card_count, is_named=True)]
        if item.card_count < draw.recipe.cards:
            continue
        current = [handout for handout in handouts if not handout.school_class.archived]
        choices += [Choice(Players(item, h.school_class), h.code, item.card_count) for h in current]
        if not current:
            choices.append(Choice(Players(item), str(item.id), item.card_count))
    return choices
