"""Getting deleted rows out of SQLite's files.

With `secure_delete`, SQLite overwrites a deleted row, but it writes the new page to its log (the -wal file). The old
page stays in the database's file until the log is copied there, and in the log until that is cut back to nothing.
"""

import logging
import sqlite3
import threading
import time
from contextlib import closing
from typing import Any

from django.db import connection, transaction

logger = logging.getLogger(__name__)

# Cutting the log keeps other writers out while it waits for readers, so it gives up quickly and tries again.
_LOCK_SECONDS = 0.02
_PAUSE_SECONDS = 0.1
_TRIES_IN_PLACE = 5
_TRIES_IN_BACKGROUND = 3000
_trying_in_background = threading.Lock()


def erase_deleted_rows() -> None:
    """Empties the log now or, if a long reader such as a backup is using it, as soon as that has finished."""
    if connection.vendor != "sqlite" or connection.is_in_memory_db():  # type: ignore[attr-defined]
        return
    path = connection.settings_dict["NAME"]
    if not _empty_log(path, _TRIES_IN_PLACE) and _trying_in_background.acquire(blocking=False):
        threading.Thread(target=_keep_trying, args=[path], daemon=True).start()


def erase_once_committed(**signal: Any) -> None:
    """A `post_delete` receiver, for what a teacher is told has gone for good. The rest waits for the sweep."""
    transaction.on_commit(erase_deleted_rows)


def _keep_trying(path: str) -> None:
    try:
        _empty_log(path, _TRIES_IN_BACKGROUND)
    finally:
        _trying_in_background.release()


def _empty_log(path: str, tries: int) -> bool:
    """Whether there is no point in trying again."""
    try:
        with closing(sqlite3.connect(path, timeout=_LOCK_SECONDS, uri=True)) as database:
            for _ in range(tries):
                # This does the slow copying without the write lock, and shows whether a reader is in the way.
                busy, pages, copied = database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
                if not busy and copied == pages:
                    busy, _, _ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                    if not busy:
                        return True
                time.sleep(_PAUSE_SECONDS)
    except sqlite3.Error:
        logger.exception("Deleted data is still in the database's log, until a later sweep")
        return True
    return False
