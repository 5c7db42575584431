"""Letting games go first for SQLite's one write lock.

SQLite keeps no queue. A writer that finds the lock taken sleeps for longer and longer, up to a tenth of a second, so
on a busy site each newcomer overtakes it. Games' writers stand in a line here, and the first looks every millisecond.
"""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from django.db import OperationalError, connection

from puzzlesite.operations.faults import Fault, fault_behind

_line = threading.Lock()


def going_first() -> AbstractContextManager[None]:
    """For the transactions that this thread begins meanwhile."""
    return connection.execute_wrapper(_begin_in_line) if connection.vendor == "sqlite" else nullcontext()


def _begin_in_line(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    if not sql.startswith("BEGIN"):
        return execute(sql, *arguments)
    patience = connection.settings_dict["OPTIONS"]["timeout"]
    deadline = time.monotonic() + patience
    _set_wait(0.001)
    try:
        with _line:
            while True:
                try:
                    return execute(sql, *arguments)
                except OperationalError as error:
                    if fault_behind(error) is not Fault.BUSY or time.monotonic() > deadline:
                        raise
    finally:
        _set_wait(patience)


def _set_wait(seconds: float) -> None:
    connection.connection.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")
