"""The one place that decides whose a saved item is."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control

from puzzlesite.saved.models import Saved
from puzzlesite.web.requests import Request

Kind = TypeVar("Kind", bound=Saved)
View = Callable[..., HttpResponse]


def owned(
    kind: type[Kind], *methods: str, deleted: bool = False
) -> Callable[[Callable[[Request, Kind], HttpResponse]], View]:
    """Hands the view the teacher's own item. Anyone else's is a 404 before the method is even looked at."""

    def decorate(view: Callable[[Request, Kind], HttpResponse]) -> View:
        @login_required
        @cache_control(private=True, no_cache=True)
        @wraps(view)
        def guarded(request: Request, id: UUID) -> HttpResponse:
            live = {} if deleted else {"deleted": None}
            item = get_object_or_404(kind, id=id, owner=request.user, **live)
            return view(request, item) if request.method in methods else HttpResponseNotAllowed(methods)

        return guarded

    return decorate
