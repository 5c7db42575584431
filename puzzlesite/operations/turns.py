"""Long work in short transactions, because SQLite has one write lock for the whole site.

A writer that finds it taken sleeps and looks again, at most 25 ms later during its first tenth of a second. There is
no queue, so it gets in only if the lock is free when it looks. The gap between turns must outlast that sleep.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

from django.db import connection, transaction

Result = TypeVar("Result")

_TURN_SECONDS = 0.015
_GAP_SECONDS = 0.03


def in_turns(steps: Iterable[Callable[[], Result]], begin: Callable[[], None]) -> list[Result]:
    """Runs the steps in order, a few to a transaction, and gives their results. Each transaction first calls `begin`.

    Others write between steps, so a step reads what it needs for itself. If one fails, earlier turns stay saved.
    """
    waiting, results = deque(steps), []
    while waiting:
        with transaction.atomic():
            begin()
            ends = time.monotonic() + _TURN_SECONDS
            results.append(waiting.popleft()())
            while waiting and time.monotonic() < ends:
                results.append(waiting.popleft()())
        if waiting and connection.vendor == "sqlite":
            time.sleep(_GAP_SECONDS)
    return results
