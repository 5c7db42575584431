"""Clearing what has expired. Requests set it off, so there is no cron job to install."""

import logging
import threading
import time
from datetime import datetime

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError, connection
from django.http import HttpResponse
from django.utils import timezone

from puzzlesite import register
from puzzlesite.operations import erasing
from puzzlesite.web.requests import Handler, Request

logger = logging.getLogger(__name__)


def sweep() -> None:
    for clear_expired in register.chores:
        clear_expired()
    SessionStore.clear_expired()
    _clear_sign_in_counts(timezone.now())


def _clear_sign_in_counts(now: datetime) -> None:
    # They name network addresses, and Django's cache drops an expired row only when it is read again.
    with connection.cursor() as cursor:
        cursor.execute(
            "DELETE FROM puzzlesite_cache WHERE expires < %s", [connection.ops.adapt_datetimefield_value(now)]
        )


def sweep_now_and_then(get_response: Handler) -> Handler:
    """The sweep has a thread of its own, because the request that sets it off may be a teacher's Next call."""
    due = 0.0

    def middleware(request: Request) -> HttpResponse:
        nonlocal due
        if settings.SWEEP_SECONDS and time.monotonic() >= due:
            due = time.monotonic() + settings.SWEEP_SECONDS
            threading.Thread(target=_sweep_and_erase, name="sweep", daemon=True).start()
        return get_response(request)

    return middleware


def _sweep_and_erase() -> None:
    # The rewrite is first, because it looks at when the database was last written. A full disk may stop only that.
    for chore in (erasing.rewrite_if_quiet, sweep, erasing.empty_the_log):
        try:
            chore()
        except DatabaseError:
            logger.exception("Expired or deleted data could not be cleared")
    connection.close()
