"""Backups. Whichever database the site uses, a backup is one SQLite file.

It carries its own record of migrations, so a later release restores it by migrating a copy, exactly as it would
upgrade a live database, and then copying the rows across.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from django.apps import apps
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from puzzlesite.operations.whole_files import whole_file

# Sign-ins, substitutes' links, counters and built PDFs are short-lived, and a backup must not let anyone in.
_LEFT_OUT = (
    "django_session",
    "printjobs_printjob",
    "puzzlesite_cache",
    "accounts_receipt",
    "games_coverlink",
)


def has_data() -> bool:
    """Whether there is an account or a share link. Everything else belongs to one of those."""
    return any(apps.get_model(name)._base_manager.exists() for name in ("accounts.Teacher", "bingo.Draw"))


def back_up(path: Path) -> None:
    """Writes the data as it was at one moment, without holding up the site."""
    with whole_file(path) as draft:
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(draft)) as file:
                connection.connection.backup(file)
        else:
            _copy_from_postgresql(draft)
        with closing(sqlite3.connect(draft, isolation_level=None)) as file:
            for (table,) in file.execute("SELECT name FROM sqlite_master").fetchall():
                if table in _LEFT_OUT:
                    file.execute(f"DELETE FROM {table}")
            file.executescript("PRAGMA journal_mode=DELETE; VACUUM;")


@contextmanager
def opened(path: Path) -> Iterator[str]:
    """Checks a backup and migrates a copy of it, ready for `restore`."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, "backup.sqlite3")))
        _check(copy, path.name)
        with _attached(copy) as alias:
            yield alias


def restore(alias: str) -> None:
    """Replaces all data in one transaction, so the running site sees the old or the new and never a mixture."""
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in _models())
            cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")
        _copy_rows(alias, DEFAULT_DB_ALIAS)
        for statement in connection.ops.sequence_reset_sql(no_style(), _models()):
            cursor.execute(statement)


def _check(copy: Path, name: str) -> None:
    try:
        with closing(sqlite3.connect(copy)) as file:
            applied = set(file.execute("SELECT app, name FROM django_migrations"))
            whole = file.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    except sqlite3.DatabaseError:
        applied, whole = set(), False
    if not whole or ("bingo", "0001_initial") not in applied:
        raise CommandError(f"{name} is not a whole Puzzlesite backup, so nothing was changed.")
    if applied - set(MigrationExecutor(connection).loader.disk_migrations):
        raise CommandError(f"{name} is from a newer Puzzlesite: upgrade this one first.")


def _copy_from_postgresql(draft: Path) -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise CommandError(
            "The database is older than this release: back up with the old release, or migrate first."
        )
    with (
        _attached(draft) as alias,
        transaction.atomic(),
        transaction.atomic(alias),
        connection.cursor() as cursor,
    ):
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        _copy_rows(DEFAULT_DB_ALIAS, alias)


@contextmanager
def _attached(path: Path) -> Iterator[str]:
    """Migrates a SQLite file to this release, and yields its alias as a second database."""
    with tempfile.TemporaryDirectory() as folder:
        # In a process of its own, because some libraries' migrations only ever look at the default database.
        own = {"DATABASE_URL": f"sqlite:///{quote(str(path.absolute()))}", "PUZZLESITE_DATA_DIR": folder}
        command = [sys.executable, "-m", "puzzlesite", "migrate", "--verbosity=0"]
        if subprocess.run(
            command, env=os.environ | own, cwd=Path(__file__).parents[2], check=False
        ).returncode:
            raise CommandError("The backup could not be brought up to this release, so nothing was changed.")
    alias = str(path)
    file = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {}}
    connections.settings[alias] = connections.settings[DEFAULT_DB_ALIAS] | file
    try:
        yield alias
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def _models() -> list[type[Model]]:
    return [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]


def _copy_rows(source: str, target: str) -> None:
    # Table by table and not through save(), which would restamp dates and split inherited models.
    database = connections[target]
    name = database.ops.quote_name
    with database.cursor() as cursor:
        for model in _models():
            table, fields = model._meta.db_table, model._meta.local_concrete_fields
            cursor.execute(f"DELETE FROM {name(table)}")
            if table in _LEFT_OUT:
                continue
            columns, blanks = ", ".join(name(str(f.column)) for f in fields), ", ".join(["%s"] * len(fields))
            rows = model._base_manager.using(source).order_by().values_list(*(f.attname for f in fields))
            for row in rows.iterator():
                values = [f.get_db_prep_save(value, database) for f, value in zip(fields, row, strict=True)]
                cursor.execute(f"INSERT INTO {name(table)} ({columns}) VALUES ({blanks})", values)
