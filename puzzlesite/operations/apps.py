from typing import Any

from django.apps import AppConfig
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from puzzlesite.operations.environment import LOCK_WAIT_SECONDS


class OperationsConfig(AppConfig):
    name = "puzzlesite.operations"

    def ready(self) -> None:
        connection_created.connect(_limit_waiting_for_locks)


def _limit_waiting_for_locks(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    """PostgreSQL would wait for ever. This is not a connection option because poolers refuse those."""
    if connection.vendor == "postgresql":
        connection.connection.execute(
            "SELECT set_config('lock_timeout', %s, false) WHERE current_setting('lock_timeout') = '0'",
            [f"{LOCK_WAIT_SECONDS}s"],
        )
