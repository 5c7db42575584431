"""What the management commands share: one plain sentence for bad input, and no half-written files."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError

from generators.printing import Look
from generators.printing.look import PAPERS, STYLES
from generators.refusal import Refusal
from puzzlesite.drafts import draft_of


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
            cause = str(error).strip().splitlines()[0].rpartition("failed: ")[2]
            raise CommandError(f"Cannot use the database ({cause}); check DATABASE_URL.") from error

    def remark(self, notices: Iterable[str]) -> None:
        for notice in notices:
            self.stderr.write(notice, style_func=str)

    def say(self, text: str) -> None:
        # A Windows pipe has a legacy encoding, which must not turn a Greek word into a traceback.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(text.encode(encoding, "backslashreplace").decode(encoding))


class PuzzleCommand(PlainCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seed", default="", metavar="TEXT", help="the same seed gives the same puzzle")
        parser.add_argument("--title", default="", metavar="TEXT")
        parser.add_argument("--paper", type=str.lower, choices=PAPERS, default=Look.paper)
        parser.add_argument("--style", choices=STYLES, default=Look.style)
        parser.add_argument("--no-name-line", action="store_true")
        parser.add_argument("--pdf", metavar="FILE", help="write the pages to this file")
        parser.add_argument("--json", action="store_true", help="print the result as one JSON object")

    def look_values(self, options: dict[str, Any]) -> dict[str, Any]:
        chosen = {name: options[name] for name in ("title", "paper", "style")}
        return chosen | {"name_line": not options["no_name_line"]}

    def report(self, result: dict[str, Any], lines: Iterable[str], options: dict[str, Any]) -> None:
        self.remark(result["notices"])
        if options["json"]:
            self.stdout.write(json.dumps(result))
            return
        shown = [f"Wrote {options['pdf']}"] if options["pdf"] else lines
        self.say("\n".join([*shown, f"Seed: {result['seed']}"]))


def write_whole(path: Path, content: bytes) -> None:
    try:
        if path.exists() and not path.is_file():  # A pipe or device is written to, never replaced.
            path.write_bytes(content)
            return
        with draft_of(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error


def _exit_without_usage(message: str) -> NoReturn:
    sys.exit(f"CommandError: {message}.")
