from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.db import models
from django.utils.translation import gettext, ngettext

from generators.bingo import EntryList, read_entries
from generators.bingo.entries import gather
from generators.bingo.illustrated import in_words
from generators.bingo.lengths import suitable_grid
from generators.languages import LANGUAGES
from generators.refusal import require_choice
from generators.text import require_readable
from puzzlesite.pictures.models import mark_in_use
from puzzlesite.saved.models import Saved


class OwnList(Saved):
    """A teacher's own words. Cards take a copy of them, so editing a list never changes a set."""

    # Each entry with its clue, as they were when saved: a later way of reading text cannot change them.
    pairs = models.JSONField(default=list, editable=False)
    language = models.CharField(max_length=10, blank=True, editable=False)

    page = "lists:own"

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        mark_in_use(self.texts)

    @property
    def texts(self) -> Sequence[str]:
        return [text for pair in self.pairs for text in pair]

    @cached_property
    def words(self) -> EntryList:
        return gather(map(tuple, self.pairs), keep_case=True)

    @property
    def title(self) -> str:
        return self.name

    @property
    def slug(self) -> str:
        return str(self.id)

    @property
    def grid(self) -> int:
        return suitable_grid(len(self.pairs))

    @property
    def summary(self) -> str:
        count = len(self.pairs)
        if any(clue for _, clue in self.pairs):
            summary = ngettext(
                "Your list · {count:,} word with clues", "Your list · {count:,} words with clues", count
            )
        else:
            summary = ngettext("Your list · {count:,} word", "Your list · {count:,} words", count)
        return summary.format(count=count)

    @property
    def taste(self) -> str:
        return ", ".join(in_words(square) for square, _ in self.pairs[:7]) + "…"

    @property
    def searchable(self) -> str:
        return " ".join([super().searchable, *(square for square, _ in self.pairs)])

    def write(self, text: str) -> tuple[str, ...]:
        """Takes typed words, and returns what was dropped or guessed."""
        words = read_entries(text, keep_case=True)
        self.pairs = words.pairs
        return words.notices

    def contents(self) -> dict[str, Any]:
        return {"words": [list(pair) for pair in self.pairs], "language": self.language}

    def load_contents(self, data: dict[str, Any]) -> None:
        require_choice("file", gettext("The language"), data["language"], ["", *LANGUAGES])
        require_readable("file", gettext("A list"), "".join(square + clue for square, clue in data["words"]))
        self.pairs, self.language = gather(data["words"], keep_case=True).pairs, data["language"]
