from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser

from puzzlesite.operations import backups, disks
from puzzlesite.operations.commandline import PlainCommand
from puzzlesite.operations.faults import fault_behind
from puzzlesite.operations.upgrading import bring_up_to_date


class Command(PlainCommand):
    help = "Replace all data with a backup's, after backing up what is there. The site can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with backups.opened(Path(options["file"])) as source:
                bring_up_to_date()
                safety_copy = backups.restore(source, settings.DATA_DIR)
        except Exception as error:
            if fault := fault_behind(error):
                raise CommandError(f"Nothing was restored. {disks.explain(fault)}") from error
            if isinstance(error, OSError):
                raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from error
            raise
        if safety_copy:
            self.stdout.write(f"What was there before is in {safety_copy}")
        self.stdout.write(f"Restored {options['file']}")
