"""Answering one whole request with Django, in whichever process is given it."""

import io
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.http import HttpResponseBase
from django.urls import get_resolver

from generators.slow_work import checking
from puzzlesite.web.errands import at_front
from puzzlesite.web.lanes import EventStream, Follower

_ASK_IF_WANTED_EVERY = 0.05

# Kept in the front process: the numbers of the requests whose browsers have stopped waiting.
abandoned: set[int] = set()


class Question(NamedTuple):
    number: int
    scope: dict[str, Any]
    # A large body is in a file.
    body: bytes | Path


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    # Set if the connection is to be kept open for a game's changes.
    follower: Follower | None = None


class Abandoned(BaseException):
    """Not an Exception, so that no code on the way out takes it for a fault."""


@cache
def site() -> BaseHandler:
    handler = BaseHandler()
    handler.load_middleware()
    get_resolver().reverse_dict  # noqa: B018  Imports every view now, so that no request waits for that.
    return handler


def answer(question: Question) -> Answer | None:
    """None means that the work was stopped, because nobody was waiting for it."""
    body = question.body.open("rb") if isinstance(question.body, Path) else io.BytesIO(question.body)
    signals.request_started.send(sender=BaseHandler, scope=question.scope)
    try:
        with body, checking(_stop_when_abandoned(question.number)):
            return as_answer(site().get_response(ASGIRequest(question.scope, body)))
    except Abandoned:
        return None


def as_answer(response: HttpResponseBase) -> Answer:
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    headers = [(name.encode(), value.encode("latin-1")) for name, value in [*response.items(), *cookies]]
    try:
        body = b"".join(response)
    finally:
        response.close()
    follower = response.follower if isinstance(response, EventStream) else None
    return Answer(response.status_code, headers, body, follower)


def _stop_when_abandoned(number: int) -> Callable[[], None]:
    due = time.monotonic() + _ASK_IF_WANTED_EVERY

    def check() -> None:
        nonlocal due
        if time.monotonic() > due:
            if at_front(_is_abandoned, number):
                raise Abandoned
            due = time.monotonic() + _ASK_IF_WANTED_EVERY

    return check


def _is_abandoned(number: int) -> bool:
    return number in abandoned
