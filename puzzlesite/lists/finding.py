"""Finding lists, ready-made or the visitor's own."""

from uuid import UUID

from django.http import Http404

from puzzlesite.accounts.access import signed_in
from puzzlesite.lists.models import OwnList
from puzzlesite.web.requests import Request
from themes.ideas.matching import begins_words, named_as_typed, rank
from themes.ideas.wording import words_in
from themes.models import Theme

WordList = Theme | OwnList


def find_list(request: Request, slug: str) -> WordList:
    """A ready-made list by its slug, or one of the visitor's own by its id."""
    found: WordList | None
    try:
        id = UUID(slug)
    except ValueError:
        found = Theme.find(slug)
    else:
        found = OwnList.objects.filter(id=id, owner_id=request.user.pk or 0, deleted=None).first()
    if not found:
        raise Http404
    return found


def search(request: Request, query: str, subject: str = "", age: int | None = None) -> list[WordList]:
    """Own lists, then names that begin as typed so far, then whatever else the words suggest."""
    typed, teacher = words_in(query[:200]), signed_in(request)

    if typed:
        ranking = rank(query[:200])
        themes = list(dict.fromkeys([*ranking.fitting, *named_as_typed(typed), *ranking.near[:12]]))
    else:
        themes = list(Theme.objects.all())
    themes = [
        t for t in themes if subject in ("", t.subject) and (age is None or t.youngest <= age <= t.oldest)
    ]
    own = (
        OwnList.objects.filter(owner=teacher, deleted=None) if teacher and not subject and age is None else []
    )
    mine = [
        item
        for item in own
        if begins_words(typed, words_in(f"{item.name} {item.class_name} {item.searchable}"))
    ]
    return [*mine, *themes]
