"""Clearing what has expired. Requests set it off, so there is no cron job to install."""

import logging
import time
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from puzzlesite.games.joining import JOINING_TIME
from puzzlesite.games.models import Game, Player
from puzzlesite.middleware import Handler
from puzzlesite.pictures.models import Picture
from puzzlesite.printjobs import jobs
from puzzlesite.saved.models import KEPT_AFTER_DELETING, Saved

# Long enough for a game to be finished after the holidays.
IDLE_GAME = timedelta(days=30)
UNUSED_PICTURE = timedelta(days=7)

logger = logging.getLogger(__name__)


def sweep() -> None:
    now = timezone.now()
    jobs.clear_expired()
    Game.objects.filter(class_set=None, updated__lt=now - IDLE_GAME).delete()
    Player.objects.filter(game__join_until__lt=now, game__updated__lt=now - JOINING_TIME).delete()
    Saved.objects.filter(deleted__lt=now - KEPT_AFTER_DELETING).delete()
    Picture.objects.filter(in_use=False, added__lt=now - UNUSED_PICTURE).delete()
    SessionStore.clear_expired()
    _clear_sign_in_counts(now)


def _clear_sign_in_counts(now: datetime) -> None:
    # They name network addresses, and Django's cache drops an expired row only when it is read again.
    with connection.cursor() as cursor:
        cursor.execute(
            "DELETE FROM puzzlesite_cache WHERE expires < %s", [connection.ops.adapt_datetimefield_value(now)]
        )


def sweep_now_and_then(get_response: Handler) -> Handler:
    due = 0.0

    def middleware(request: HttpRequest) -> HttpResponse:
        nonlocal due
        if settings.SWEEP_SECONDS and time.monotonic() >= due:
            due = time.monotonic() + settings.SWEEP_SECONDS
            try:
                sweep()
            except DatabaseError:
                logger.exception("Expired data could not be cleared")
        return get_response(request)

    return middleware
