from django.core.management import call_command
from django.db import connection

from themes.models import Theme

_LOCK = int.from_bytes(b"puzzle")


def bring_up_to_date() -> None:
    """Migrates the database, which also loads the ready-made lists. Web machines that start together take turns."""
    shared = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        if shared:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
        call_command("migrate", verbosity=0, interactive=False)
        if shared:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK])


def require_database() -> None:
    """For commands that need the ready-made lists or pictures, perhaps on an empty data folder."""
    if Theme._meta.db_table not in connection.introspection.table_names():
        bring_up_to_date()
