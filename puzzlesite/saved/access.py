from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpResponse

from puzzlesite.accounts.access import View, one_of
from puzzlesite.accounts.models import Teacher
from puzzlesite.saved.models import Saved
from puzzlesite.web.requests import Request

Kind = TypeVar("Kind", bound=Saved)


def owned(
    kind: type[Kind], *methods: str, deleted: bool = False
) -> Callable[[Callable[[Request, Kind], HttpResponse]], View]:
    """Hands the view the teacher's own saved item, which may be a deleted one only if `deleted`."""
    live = {} if deleted else {"deleted": None}

    def hers(teacher: Teacher) -> Any:
        return kind._default_manager.filter(owner=teacher, **live)

    return one_of(hers, *methods)
