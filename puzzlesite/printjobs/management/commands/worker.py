import os
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connection

from puzzlesite.celery import app
from puzzlesite.operations.commandline import PlainCommand
from puzzlesite.printjobs import tasks  # noqa: F401


class Command(PlainCommand):
    help = "Start a Celery worker that builds large PDFs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--concurrency", type=int, default=2, metavar="N", help="how many PDFs at once")

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("A worker needs REDIS_URL; without it the site builds its own PDFs.")
        connection.ensure_connection()
        connection.close()
        self.stdout.write("The Puzzlesite worker is starting (Ctrl+C stops it)")
        self.stdout.flush()
        # Quiet, because Celery's banner shows the broker's address. Windows cannot fork.
        pool = "threads" if os.name == "nt" else "prefork"
        solitary = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        app.worker_main(
            ["--quiet", "worker", f"--pool={pool}", f"--concurrency={options['concurrency']}", *solitary]
        )
