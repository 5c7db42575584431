"""The one place that decides whose something is, and that saves a teacher's forms one at a time."""

import hashlib
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Model, QuerySet
from django.http import HttpResponse, HttpResponseNotAllowed
from django.shortcuts import get_object_or_404, redirect

from puzzlesite.accounts.models import Receipt, Teacher
from puzzlesite.web.requests import Request
from puzzlesite.web.transactions import atomically

Thing = TypeVar("Thing", bound=Model)
View = Callable[..., HttpResponse]


def signed_in(request: Request) -> Teacher | None:
    return request.user if isinstance(request.user, Teacher) else None


def teacher_of(request: Request) -> Teacher:
    """For views behind `login_required`."""
    assert isinstance(request.user, Teacher)
    return request.user


def saves_once(view: View) -> View:
    """Needs a sign-in, and runs a POST in a transaction that no other of this teacher's overlaps.

    A form with a `form_key` that is sent twice unchanged, as by a double click, leads where it led the first time.
    """

    @login_required
    @wraps(view)
    def guarded(request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        teacher, digest = teacher_of(request), _digest(request)
        # Django has no way to take a message back, and a second try must not repeat those of the first.
        said = messages.get_messages(request)._queued_messages  # type: ignore[union-attr]
        said_before = list(said)

        @atomically
        def save() -> HttpResponse:
            said[:] = said_before
            for file in request.FILES.values():
                file.seek(0)  # type: ignore[union-attr]
            teacher.lock()
            if receipt := Receipt.objects.filter(digest=digest).first():
                return redirect(receipt.location)
            response = view(request, *args, **kwargs)
            if response.status_code == 302 and "form_key" in request.POST:
                Receipt.objects.create(owner=teacher, digest=digest, location=response["Location"])
            return response

        return save()

    return guarded


def one_of(
    hers: Callable[[Teacher], QuerySet[Thing]], *methods: str
) -> Callable[[Callable[[Request, Thing], HttpResponse]], View]:
    """Hands the view the teacher's own row. Anyone else's is a 404 before the method is even looked at."""

    def decorate(view: Callable[[Request, Thing], HttpResponse]) -> View:
        @saves_once
        @wraps(view)
        def guarded(request: Request, id: UUID) -> HttpResponse:
            thing = get_object_or_404(hers(teacher_of(request)), id=id)
            return view(request, thing) if request.method in methods else HttpResponseNotAllowed(methods)

        return guarded

    return decorate


def _digest(request: Request) -> str:
    sent = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    return hashlib.sha256(ascii([request.user.pk, request.get_full_path(), sent]).encode()).hexdigest()
