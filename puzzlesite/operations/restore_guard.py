"""Stops a request that began before a restore from writing after it.

Such a request has read who is signed in, and other rows, from data that is gone. The same ids may now be nobody's, or
another teacher's. So each request notes the latest restore before its first query, and looks again inside the
transaction of each write, when no restore can be under way.
"""

import re
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from django.db import Error, connection, transaction
from django.http import HttpResponse

from puzzlesite.operations.faults import RestoredMeanwhile
from puzzlesite.operations.models import Restore
from puzzlesite.web.requests import Handler, Request

_WRITE = re.compile("INSERT|UPDATE|DELETE")


def guard_against_restores(get_response: Handler) -> Handler:
    def middleware(request: Request) -> HttpResponse:
        with connection.execute_wrapper(_Guard()):
            return get_response(request)

    return middleware


def was_overtaken() -> bool:
    """Whether a restore has finished since this request began, which explains a row that has gone missing."""
    try:
        return any(isinstance(each, _Guard) and each.was_overtaken() for each in connection.execute_wrappers)
    except Error:
        return False


class _Guard:
    def __init__(self) -> None:
        self._began_after: list[Any] | None = None

    def __call__(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        if self._began_after is None:
            self._began_after = _latest_restore()
        if not _WRITE.match(str(sql)):
            return execute(sql, *arguments)
        if connection.vendor == "sqlite" and not connection.in_atomic_block and " RETURNING " in sql:
            # SQLite cannot commit until the caller has read the new id, so this one queues for the lock first.
            with transaction.atomic():
                self._check()
            return execute(sql, *arguments)
        with nullcontext() if connection.in_atomic_block else transaction.atomic():
            result = execute(sql, *arguments)
            self._check()
            return result

    def was_overtaken(self) -> bool:
        return self._began_after is not None and self._began_after != _latest_restore()

    def _check(self) -> None:
        if self.was_overtaken():
            raise RestoredMeanwhile


def _latest_restore() -> list[Any]:
    # Straight to the driver: through Django it would cost several times as much, and come back to the guard.
    connection.ensure_connection()
    with connection.wrap_database_errors:
        return list(connection.connection.execute(f"SELECT id FROM {Restore._meta.db_table}"))
