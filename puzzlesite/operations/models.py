import uuid

from django.db import models


class Restore(models.Model):
    """The latest restore from a backup, if there has been one. A request that sees its id change was overtaken."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)

    def __str__(self) -> str:
        return f"Restore {self.id}"
