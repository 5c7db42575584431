from typing import Any

from django.core.cache.backends.db import DatabaseCache
from django.db import transaction


class Cache(DatabaseCache):
    """Django's own hides a failed write, so that a full disk would look like too many sign-ins.

    SQLite reports a lock when a transaction begins, and a full disk when it ends. Here both are outside that method.
    """

    @transaction.atomic
    def _base_set(self, *arguments: Any, **options: Any) -> Any:
        return super()._base_set(*arguments, **options)  # type: ignore[misc]
