"""A form that is sent after its sign-in has expired is held, and sent again once the teacher is back."""

from datetime import timedelta
from typing import NamedTuple

from django.contrib.auth.views import redirect_to_login
from django.core.cache import cache
from django.http import HttpResponse
from django.urls import reverse
from django_htmx.http import HttpResponseClientRefresh

from puzzlesite.web import limits
from puzzlesite.web.links import secret_token
from puzzlesite.web.requests import Handler, Request

HELD_FOR = timedelta(hours=1)
# Above the longest list with all its clues and a class list beside it.
_MOST_CHARACTERS = 1_000_000
# An editor's undo history and imported file are large, and stay with its draft.
_NOT_HELD = ("csrfmiddlewaretoken", "history", "source")
_SESSION_KEY = "held form"


class HeldForm(NamedTuple):
    address: str
    fields: list[tuple[str, str]]
    # A file is never held, because a school's export has more in it than names.
    had_file: bool
    # The id of the teacher whose page it was, or blank if it was nobody's.
    owner: str


def hold_forms_through_sign_in(get_response: Handler) -> Handler:
    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        if "Location" not in response or not response["Location"].startswith(reverse("account_login") + "?"):
            return response
        if request.htmx:  # It would follow the redirect, and put the sign-in form inside a fragment.
            return HttpResponseClientRefresh()
        if request.method == "POST" and _hold(request):
            return redirect_to_login(reverse("account_resume"))
        return response

    return middleware


def take_held_form(request: Request) -> HeldForm | None:
    """The form that this browser was sending, unless someone else has signed in instead."""
    key = request.session.pop(_SESSION_KEY, "")
    held: HeldForm | None = cache.get(key) if key else None
    if key:
        cache.delete(key)
    return held if held and held.owner in ("", str(request.user.pk)) else None


def _hold(request: Request) -> bool:
    fields = [
        (name, str(value))
        for name, values in request.POST.lists()
        for value in values
        if name not in _NOT_HELD and "password" not in name
    ]
    if sum(len(value) for _, value in fields) > _MOST_CHARACTERS or not limits.allows(request, "write"):
        return False
    owner = request.POST.get("form_key", "").partition("-")[0]
    key = request.session.setdefault(_SESSION_KEY, f"held-{secret_token()}")
    cache.set(key, HeldForm(request.get_full_path(), fields, bool(request.FILES), owner), HELD_FOR.seconds)
    return True
