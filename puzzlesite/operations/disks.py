"""Whether the database and temporary files have room, found without writing anything."""

import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import connection

from puzzlesite.operations.faults import NO_ROOM, Fault

# Some file systems refuse writes while they still report a few free blocks.
_AS_GOOD_AS_FULL = 1_000_000
_REMEMBERED_SECONDS = 60


def is_full(fault: Fault) -> bool:
    """Whether the disk that this fault is about is full now, or refused a write in the last minute."""
    try:
        refused = time.time() - _marker(fault).stat().st_mtime < _REMEMBERED_SECONDS
    except OSError:
        refused = False
    return refused or _looks_full(fault)


def note_refused_write(fault: Fault) -> None:
    """A quota, or PostgreSQL's disk, shows only when a write fails. An empty file tells every process here."""
    if not _looks_full(fault):
        with suppress(OSError):
            _marker(fault).touch()


def explain(fault: Fault) -> str:
    """A sentence for an operator, with where to make room."""
    if fault not in NO_ROOM:
        return f"{fault.value}."
    if fault is Fault.DATABASE_FULL and connection.vendor != "sqlite":
        return f"{fault.value}. Make room on the PostgreSQL server."
    return f"{fault.value}. {free_space(_database_folder() or settings.DATA_DIR)}"


def free_space(folder: Path) -> str:
    """SQLite also writes temporary files, and does not say which disk was full, so this gives both."""
    return (
        f"There is {_free_bytes(folder) / 1e6:,.0f} MB free in {folder}, "
        f"and {_free_temporary_bytes() / 1e6:,.0f} MB for temporary files (TMPDIR)."
    )


def _looks_full(fault: Fault) -> bool:
    if fault is Fault.FILES_FULL:
        return _free_temporary_bytes() < _AS_GOOD_AS_FULL
    folder = _database_folder()
    return folder is not None and folder.is_dir() and _free_bytes(folder) < _AS_GOOD_AS_FULL


def _database_folder() -> Path | None:
    return Path(connection.settings_dict["NAME"]).parent if connection.vendor == "sqlite" else None


def _free_bytes(folder: Path) -> int:
    return shutil.disk_usage(folder).free


def _free_temporary_bytes() -> int:
    try:
        return _free_bytes(Path(tempfile.gettempdir()))
    except FileNotFoundError:  # No folder would take a trial file.
        return 0


def _marker(fault: Fault) -> Path:
    return Path(settings.DATA_DIR, f".{fault.name.lower()}")
