"""Long work in short transactions, because SQLite has one write lock for the whole site.

A writer that finds it taken sleeps and looks again, at most 25 ms later during its first tenth of a second. There is
no queue, so it gets in only if the lock is free when it looks. A gap between turns must outlast that sleep.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from django.db import connection, models, transaction

Result = TypeVar("Result")

_TURN_SECONDS = 0.015
_LEAST_GAP_SECONDS = 0.03
_LONGEST_GAP_SECONDS = 0.5
_MOST_ROWS = 500
_put_off: ContextVar[list[Callable[[], object]] | None] = ContextVar("put off", default=None)


def in_turns(steps: Iterable[Callable[[], Result]], locking: models.Model | None = None) -> list[Result]:
    """Runs the steps in order, a few to a transaction, and gives their results. Each must be quick.

    Others write between steps, so a step reads what it needs for itself. The row `locking` is locked in every turn.
    """
    results: list[Result] = []
    waiting = iter(steps)
    step = next(waiting, None)
    while step:
        asked = time.monotonic()
        with transaction.atomic():
            ends = time.monotonic() + _TURN_SECONDS
            if locking:
                type(locking)._base_manager.select_for_update(no_key=True).get(pk=locking.pk)
            while step:
                results.append(step())
                step = next(waiting, None)
                if time.monotonic() > ends:
                    break
        _leave_a_gap(time.monotonic() - asked, is_last=step is None)
    return results


def delete_in_turns(rows: models.QuerySet[Any], locking: models.Model | None = None) -> None:
    """Deletes the rows with all that hangs from them. Any that stops matching in the meantime is kept."""
    keys, size = list(rows.order_by().values_list("pk", flat=True)), 1

    def delete_some() -> None:
        nonlocal size
        start = time.perf_counter()
        rows.filter(pk__in=keys[-size:]).delete()
        del keys[-size:]
        # A row may be a session or a set with 600 seats, so each batch shows how large the next can be.
        fits = int(size * _TURN_SECONDS / (time.perf_counter() - start))
        size = max(1, min(fits, 2 * size, _MOST_ROWS))

    in_turns(iter(lambda: delete_some if keys else None, None), locking)


def delete_dependants(row: models.Model, locking: models.Model) -> None:
    """Deletes in turns what deleting the row would take with it, so that the row itself can then go quickly.

    Libraries' rows are left, because an account needs those to sign in and try again if this is interrupted.
    """
    for relation in row._meta.related_objects:
        model: Any = relation.related_model
        if relation.on_delete is models.CASCADE and model.__module__.startswith("puzzlesite."):
            delete_in_turns(model._base_manager.filter(**{relation.field.name: row}), locking)


def afterwards(work: Callable[[], object]) -> None:
    """Puts work off until the end of `then_the_rest`, or does it now if there is none."""
    if (put_off := _put_off.get()) is None:
        work()
    else:
        put_off.append(work)


@contextmanager
def then_the_rest() -> Iterator[None]:
    """Decorates a view that is one transaction, so that what it leaves for `afterwards` can take turns."""
    put_off: list[Callable[[], object]] = []
    token = _put_off.set(put_off)
    try:
        yield
    finally:
        _put_off.reset(token)
    for work in put_off:
        work()


def _leave_a_gap(turn_seconds: float, is_last: bool) -> None:
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    if is_last and turn_seconds < _TURN_SECONDS:
        return
    # A turn's time includes its wait for the lock, so several long jobs at once all slow down.
    time.sleep(min(max(_LEAST_GAP_SECONDS, 1.5 * turn_seconds), _LONGEST_GAP_SECONDS))
