import uuid
from collections.abc import Sequence
from datetime import timedelta
from typing import Any, ClassVar, Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from generators.refusal import Refusal
from generators.text import tidy_field
from puzzlesite import register
from puzzlesite.accounts.models import Teacher

MAX_NAME_LENGTH = 80
KEPT_AFTER_DELETING = timedelta(days=30)


class Saved(models.Model):
    """Each kind of puzzle subclasses this, and has a route named `page` that takes the id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    kind = models.CharField(max_length=30, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    class_name = models.CharField("class", max_length=MAX_NAME_LENGTH, blank=True)
    created = models.DateTimeField(default=timezone.now, editable=False)
    deleted = models.DateTimeField(null=True, blank=True)

    page: ClassVar[str]

    class Meta:
        ordering = ("-created",)
        verbose_name = "saved item"

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.kind = self.kind or str(self._meta.model_name)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse(register.kinds[self.kind].model.page, args=[self.id])

    @property
    def attachments(self) -> list[register.Attachment]:
        return register.attachments[self.kind]

    @property
    def as_own_kind(self) -> "Saved":
        item: Saved = getattr(self, self.kind)
        return item

    def rename(self, name: str, class_name: str, longest: int = MAX_NAME_LENGTH) -> None:
        name = tidy_field("name", gettext("A name"), name, longest)
        if not name:
            raise Refusal("name", gettext("Give it a name, so that you can find it again."))
        self.name, self.class_name = (
            name,
            tidy_field("class_name", gettext("A class"), class_name, longest),
        )

    def copy(self) -> Self:
        suffix = " " + gettext("(copy)")
        twin = type(self)(owner=self.owner)
        twin.rename(self.name[: MAX_NAME_LENGTH - len(suffix)] + suffix, self.class_name)
        twin.load_contents(self.contents())
        twin.save()
        return twin

    @property
    def summary(self) -> str:
        """One line that describes the item in My sets."""
        raise NotImplementedError

    @property
    def searchable(self) -> str:
        return f"{self.name} {self.class_name} {self.summary}"

    @property
    def texts(self) -> Sequence[str]:
        """Any entries and clues, which may name pictures."""
        return ()

    def contents(self) -> dict[str, Any]:
        """What is particular to the kind, as JSON for an account's file."""
        raise NotImplementedError

    def load_contents(self, data: dict[str, Any]) -> None:
        """Fills the item from what `contents` gave. That may have been edited since, so all of it is checked."""
        raise NotImplementedError


def items_of(teacher: Teacher) -> list[Saved]:
    """Newest first, each as its own kind, and with the deleted ones."""
    items = [item for kind in register.kinds.values() for item in kind.model.objects.filter(owner=teacher)]
    return sorted(items, key=lambda item: item.created, reverse=True)


def clear_expired() -> None:
    Saved.objects.filter(deleted__lt=timezone.now() - KEPT_AFTER_DELETING).delete()
