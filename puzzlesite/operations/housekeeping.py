"""Clearing what has expired. Requests set it off, so there is no cron job to install."""

import logging
import time
from datetime import datetime

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError, connection
from django.http import HttpResponse
from django.utils import timezone

from puzzlesite import register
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
    due = 0.0

    def middleware(request: Request) -> HttpResponse:
        nonlocal due
        if settings.SWEEP_SECONDS and time.monotonic() >= due:
            due = time.monotonic() + settings.SWEEP_SECONDS
            try:
                sweep()
            except DatabaseError:
                logger.exception("Expired data could not be cleared")
        return get_response(request)

    return middleware
