from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.utils import timezone

from puzzlesite.operations import backups
from puzzlesite.operations.commandline import PlainCommand
from puzzlesite.operations.upgrading import bring_up_to_date


class Command(PlainCommand):
    help = "Replace all data with a backup's, after backing up what is there. The site can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with backups.opened(Path(options["file"])) as source:
                bring_up_to_date()
                if backups.has_data():
                    before = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
                    backups.back_up(before)
                    self.stdout.write(f"What was there before is in {before}")
                backups.restore(source)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from error
        self.stdout.write(f"Restored {options['file']}")
