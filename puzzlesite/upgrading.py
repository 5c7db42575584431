from django.core.management import call_command
from django.db import connection

_LOCK = int.from_bytes(b"puzzle")


def bring_up_to_date() -> None:
    """Migrates the database. Web machines that start together take turns."""
    shared = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        if shared:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
        call_command("migrate", verbosity=0, interactive=False)
        if shared:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK])
