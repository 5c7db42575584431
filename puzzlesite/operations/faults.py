"""Telling a full disk or a locked database from a bug, whichever library reports it and however it is wrapped."""

import errno
import sqlite3
from enum import Enum

# A key in the ASGI scope of a request whose body `serve` had no room to keep.
BODY_DROPPED = "puzzlesite.body_dropped"


class Fault(Enum):
    """Each value is what the log and the commands tell an operator."""

    DATABASE_FULL = "The database cannot be written: its disk is full, over quota or failing"
    FILES_FULL = "A file cannot be written: its disk is full or over quota"
    BUSY = "The database stayed locked for too long, as it may during a restore"


NO_ROOM = (Fault.DATABASE_FULL, Fault.FILES_FULL)

# SQLite knows a full disk only by ENOSPC in a plain write. A quota, or no room for its index, is an I/O error.
_SQLITE = {
    sqlite3.SQLITE_FULL: Fault.DATABASE_FULL,
    sqlite3.SQLITE_IOERR_WRITE: Fault.DATABASE_FULL,
    sqlite3.SQLITE_IOERR_SHMSIZE: Fault.DATABASE_FULL,
    sqlite3.SQLITE_BUSY: Fault.BUSY,
}
# disk_full, lock_not_available and deadlock_detected.
_POSTGRESQL = {"53100": Fault.DATABASE_FULL, "55P03": Fault.BUSY, "40P01": Fault.BUSY}
_FULL_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def fault_behind(error: BaseException | None) -> Fault | None:
    """The fault that this error is, or that led to it."""
    seen = []
    while error and error not in seen:
        if fault := _fault_in(error):
            return fault
        seen.append(error)
        error = error.__cause__ or error.__context__
    return None


def _fault_in(error: BaseException) -> Fault | None:
    if isinstance(error, sqlite3.Error):
        return _SQLITE.get(getattr(error, "sqlite_errorcode", 0))
    if isinstance(error, OSError):
        # The second is what tempfile says when it could write in none of its folders.
        is_full = error.errno in _FULL_DISK_ERRORS or "No usable temporary directory" in str(error.strerror)
        return Fault.FILES_FULL if is_full else None
    return _POSTGRESQL.get(getattr(error, "sqlstate", ""))
