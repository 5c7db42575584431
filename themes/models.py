from functools import cached_property

from django.db import models

from generators.bingo import EntryList, Recipe
from generators.bingo.entries import gather
from generators.bingo.lines import split_clue
from generators.bingo.recipe import suitable_grid
from generators.printing import BingoLook, print_check

SUBJECTS = {
    "early-years": "Early years",
    "phonics": "Phonics and sight words",
    "maths": "Maths",
    "science": "Science",
    "geography": "Geography",
    "history": "History",
    "arts": "The arts",
    "sport": "Sport",
    "english-learners": "English learners",
    "spanish": "Spanish",
    "french": "French",
    "german": "German",
    "holidays": "Holidays",
    "parties": "Staff and family parties",
}


class Theme(models.Model):
    """A ready-made list. The files in library/ are the original, and loading them overwrites these rows."""

    slug = models.SlugField(primary_key=True)
    title = models.CharField(max_length=80)
    subject = models.CharField(max_length=20, choices=SUBJECTS)
    youngest = models.PositiveSmallIntegerField()
    oldest = models.PositiveSmallIntegerField()
    language = models.CharField(max_length=10)
    aliases = models.JSONField()
    entries = models.TextField()

    class Meta:
        ordering = ("title",)

    def __str__(self) -> str:
        return self.title

    @cached_property
    def words(self) -> EntryList:
        return gather(map(split_clue, self.entries.splitlines()))

    @property
    def size(self) -> int:
        return self.entries.count("\n") + 1

    @property
    def grid(self) -> int:
        """The largest that the list fills twice over, unless four cards to a page would be hard to read."""
        recipe = Recipe(seed="", entries=self.words.entries, grid=suitable_grid(self.size))
        smallest = print_check(recipe, BingoLook(paper="a4", per_page=4)).size
        return max(3, recipe.grid - (smallest is not None and smallest < 6))

    @property
    def summary(self) -> str:
        ages = f"{self.youngest}+" if self.oldest > 18 else f"{self.youngest}–{self.oldest}"
        return f"{SUBJECTS[self.subject]} · ages {ages} · {self.size} words" + " with clues" * (
            " | " in self.entries
        )

    @property
    def taste(self) -> str:
        return ", ".join(split_clue(line)[0] for line in self.entries.splitlines()[:7]) + "…"
