"""What goes with an account besides the rows that name it as their owner."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.db.models import Q

from puzzlesite.accounts.models import Teacher
from puzzlesite.operations.erasing import erase_once_committed


def leave_no_trace(instance: Teacher, **signal: Any) -> None:
    """A `post_delete` receiver, so that it follows a deletion in the admin site too."""
    about_her = Q(content_type__model="teacher", object_id=str(instance.pk)) | Q(object_repr=instance.email)
    LogEntry.objects.filter(about_her).update(object_repr=f"#{instance.pk}")
    erase_once_committed()
