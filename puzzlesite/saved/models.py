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
        return reverse(kinds()[self.kind].page, args=[self.id])

    @property
    def whole(self) -> "Saved":
        """This item as its own kind."""
        item: Saved = getattr(self, self.kind)
        return item

    def rename(self, name: str, class_name: str) -> None:
        name = tidy_field("name", gettext("A name"), name, MAX_NAME_LENGTH)
        if not name:
            raise Refusal("name", gettext("Give it a name, so that you can find it again."))
        self.name, self.class_name = (
            name,
            tidy_field("class_name", gettext("A class"), class_name, MAX_NAME_LENGTH),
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
        """One line for the list."""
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
        """Takes what `contents` gave. It may have been edited since, so all of it is checked."""
        raise NotImplementedError


def kinds() -> dict[str, type[Saved]]:
    return {str(kind._meta.model_name): kind for kind in Saved.__subclasses__()}
