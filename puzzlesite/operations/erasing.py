"""Getting deleted rows out of SQLite's files.

With `secure_delete`, SQLite overwrites a deleted row, but it writes the new page to its log (the -wal file). The old
page stays in the database's file until the log is copied there, and in the log until that is cut back to nothing.

Now and then a stray copy of a row survives that, in the unused part of a page that SQLite once moved it from. Only
rewriting the whole file removes those. That keeps every writer waiting, so it is done when nobody is writing.
"""

import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from django.db import connection, transaction

logger = logging.getLogger(__name__)

# Cutting the log keeps other writers out while it waits for readers, so it gives up quickly and tries again.
_LOCK_SECONDS = 0.02
_PAUSE_SECONDS = 0.1
_TRIES = 20
# Under the time between sweeps, because a sweep may itself write to the files.
_QUIET_SECONDS = 240
# The file's `user_version` while no account has been deleted since it was rewritten. Earlier releases left it at 0.
_REWRITTEN = 1


def erase_once_committed() -> None:
    """For the transaction that deletes an account."""
    if _file():
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA user_version = {max(_version(), _REWRITTEN) + 1}")
        transaction.on_commit(empty_the_log)


def empty_the_log() -> None:
    """If a long reader, such as a backup, is using the log, this leaves it for the next sweep."""
    if not (file := _file()):
        return
    try:
        with closing(sqlite3.connect(file, timeout=_LOCK_SECONDS)) as database:
            for _ in range(_TRIES):
                # This does the slow copying without the write lock, and shows whether a reader is in the way.
                busy, pages, copied = database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
                if not busy and copied == pages:
                    busy, _, _ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                    if not busy:
                        return
                time.sleep(_PAUSE_SECONDS)
    except sqlite3.Error:
        logger.exception("Deleted data is still in the database's log, until a later sweep")


def rewrite_if_quiet() -> None:
    """Rewrites the file if an account has been deleted since the last time, and nothing was saved lately."""
    if not (file := _file()) or (version := _version()) == _REWRITTEN:
        return
    # Merely opening the database makes an empty log.
    written = [path.stat() for path in (file, Path(f"{file}-wal")) if path.exists()]
    if any(each.st_size and time.time() - each.st_mtime < _QUIET_SECONDS for each in written):
        return
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        with transaction.atomic():
            if _version() == version:
                cursor.execute(f"PRAGMA user_version = {_REWRITTEN}")


def _file() -> Path | None:
    if connection.vendor != "sqlite" or connection.is_in_memory_db():  # type: ignore[attr-defined]
        return None
    return Path(connection.settings_dict["NAME"])


def _version() -> int:
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA user_version")
        return int(cursor.fetchone()[0])
