"""What the management commands share: one plain sentence for bad input, and no half-written files."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError

from generators.refusal import Refusal
from puzzlesite.operations import disks
from puzzlesite.operations.faults import fault_behind
from puzzlesite.operations.whole_files import whole_file


class PlainCommand(BaseCommand):
    requires_system_checks: list[str] = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        if parser.called_from_command_line:
            parser.error = _exit_without_usage  # type: ignore[method-assign]
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(refusal.message) from refusal
        except OperationalError as error:
            if fault := fault_behind(error):
                raise CommandError(disks.explain(fault)) from error
            cause = str(error).strip().splitlines()[0].rpartition("failed: ")[2]
            raise CommandError(f"Cannot use the database ({cause}); check DATABASE_URL.") from error

    def warn(self, notices: Iterable[str]) -> None:
        for notice in notices:
            self.stderr.write(notice, style_func=str)

    def say(self, text: str) -> None:
        # A Windows pipe has a legacy encoding, which must not turn a Greek word into a traceback.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(text.encode(encoding, "backslashreplace").decode(encoding))


def write_whole(path: Path, content: bytes) -> None:
    try:
        if path.exists() and not path.is_file():  # A pipe or device is written to, never replaced.
            path.write_bytes(content)
            return
        with whole_file(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error


def _exit_without_usage(message: str) -> NoReturn:
    sys.exit(f"CommandError: {message}.")
