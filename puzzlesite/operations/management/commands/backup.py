from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import connection

from puzzlesite.operations import disks
from puzzlesite.operations.backups import back_up, has_data
from puzzlesite.operations.commandline import PlainCommand
from puzzlesite.operations.faults import NO_ROOM, fault_behind
from puzzlesite.operations.upgrading import bring_up_to_date


class Command(PlainCommand):
    help = "Write all accounts, sets, share links and games to one file. The site can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"])
        if not connection.introspection.table_names():
            bring_up_to_date()
        if not has_data():
            # Most likely a scheduled backup that is looking in the wrong place.
            nothing = f"There is no data in {connection.settings_dict['NAME']}"
            if path.is_file() and path.stat().st_size:
                raise CommandError(
                    f"{nothing}, so {path} was left alone: check PUZZLESITE_DATA_DIR and DATABASE_URL."
                )
            self.warn([f"{nothing}, so this backup is empty"])
        if path.exists() and (
            not path.is_file() or path.resolve() == Path(connection.settings_dict["NAME"]).resolve()
        ):
            raise CommandError(f"{path} cannot be replaced by a backup: choose another name.")
        try:
            back_up(path)
        except Exception as error:
            if fault_behind(error) in NO_ROOM:
                room = disks.free_space(path.absolute().parent)
                raise CommandError(f"Cannot write {path}: the disk is full or over quota. {room}") from error
            if isinstance(error, OSError):
                raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
            raise
        self.stdout.write(f"Wrote {path}")
