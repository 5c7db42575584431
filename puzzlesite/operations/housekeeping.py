"""Clearing what has expired. Requests set it off, so there is no cron job to install."""

import logging
import threading
import time

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import DatabaseError, connection
from django.http import HttpResponse
from django.utils import timezone

from puzzlesite import register
from puzzlesite.operations.erasing import erase_deleted_rows
from puzzlesite.operations.turns import delete_in_turns, in_turns
from puzzlesite.web.requests import Handler, Request

logger = logging.getLogger(__name__)

_COUNTS_AT_ONCE = 500


def sweep() -> None:
    for clear_expired in register.chores:
        clear_expired()
    delete_in_turns(Session.objects.filter(expire_date__lt=timezone.now()))
    _clear_sign_in_counts()
    erase_deleted_rows()


def _clear_sign_in_counts() -> None:
    # They name network addresses, and Django's cache drops an expired row only when it is read again.
    now = [connection.ops.adapt_datetimefield_value(timezone.now())]
    expired = "FROM puzzlesite_cache WHERE expires < %s"
    some = f"DELETE {expired} AND cache_key IN (SELECT cache_key {expired} LIMIT {_COUNTS_AT_ONCE})"
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT COUNT(*) {expired}", now)
        in_turns(lambda: cursor.execute(some, 2 * now) for _ in range(0, cursor.fetchone()[0], _COUNTS_AT_ONCE))


def sweep_now_and_then(get_response: Handler) -> Handler:
    """The sweep has a thread of its own, because the request that sets it off may be a teacher's Next call."""
    due, sweeping = 0.0, threading.Lock()

    def sweep_in_background() -> None:
        try:
            sweep()
        except DatabaseError:
            logger.exception("Expired data could not be cleared")
        finally:
            sweeping.release()
            connection.close()

    def middleware(request: Request) -> HttpResponse:
        nonlocal due
        if settings.SWEEP_SECONDS and time.monotonic() >= due and sweeping.acquire(blocking=False):
            due = time.monotonic() + settings.SWEEP_SECONDS
            threading.Thread(target=sweep_in_background, name="sweep", daemon=True).start()
        return get_response(request)

    return middleware
