from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Self

from django.db import models
from django.utils.translation import gettext, ngettext

from generators.bingo import Card, Recipe, planned_calls
from generators.entries.names import read_names
from generators.printing import BingoLook
from generators.refusal import Refusal
from puzzlesite.bingo.models.draw import Draw
from puzzlesite.bingo.recent_deals import cards_of
from puzzlesite.bingo.stored import LOOK, RECIPE, cards_from_squares, squares_of
from puzzlesite.saved.models import Saved


class ClassSet(Saved):
    """Cards as they were dealt and printed. More can be added, but none ever changes or goes."""

    draw = models.ForeignKey(Draw, on_delete=models.PROTECT, editable=False)
    squares = models.JSONField(default=list, editable=False)
    # Item N names card N + 1. Names are never part of a draw, so no link can show them.
    pupils = models.JSONField(default=list, editable=False)

    page = "bingo:set"

    @classmethod
    def holding(cls, draw: Draw, owner: Any) -> Self | None:
        """The teacher's newest set with this draw's cards, whatever its look or count."""
        candidates = cls.objects.filter(owner=owner, deleted=None, draw__stored_recipe__seed=draw.recipe.seed)
        return next((item for item in candidates if item.draw.deals_like(draw)), None)

    @property
    def summary(self) -> str:
        recipe = self.draw.recipe
        return gettext("Bingo · {cards} · {grid} × {grid} · {source} · set {code}").format(
            cards=ngettext("{count:,} card", "{count:,} cards", recipe.cards).format(count=recipe.cards),
            grid=recipe.grid,
            source=recipe.format.describe_entries(len(recipe.entries)),
            code=recipe.set_code,
        )

    @property
    def searchable(self) -> str:
        return " ".join([super().searchable, self.draw.look.title, *self.draw.recipe.entries])

    @property
    def texts(self) -> Sequence[str]:
        return self.draw.recipe.texts

    def cards(self, numbers: Iterable[int] | None = None) -> list[Card]:
        return cards_from_squares(self.draw.recipe, self.squares, numbers)

    def pupil(self, card: int) -> str:
        return str(self.pupils[card - 1]) if card <= len(self.pupils) else ""

    def adopt(self, recipe: Recipe, look: BingoLook) -> None:
        """Takes on this recipe and look, and deals any cards beyond those kept. The set is not yet saved."""
        recipe = replace(recipe, cards=max(recipe.cards, len(self.squares)))
        planned_calls(recipe)  # Refuses, before anything is kept, if the plan cannot take this many cards.
        self.squares = [*self.squares, *squares_of(recipe, cards_of(recipe)[len(self.squares) :])]
        self.draw = Draw.of(recipe, look)
        self.draw.keep()

    def contents(self) -> dict[str, Any]:
        stored = {"recipe": self.draw.stored_recipe, "look": self.draw.stored_look}
        return stored | {"cards": self.squares, "pupils": self.pupils}

    def load_contents(self, data: dict[str, Any]) -> None:
        recipe = RECIPE.decode(data["recipe"])
        self.adopt(recipe, LOOK.decode(data["look"]))
        # A seed deals the same for ever, so a difference means that the file and its share link would disagree.
        if data["cards"] != self.squares:
            raise Refusal(
                "file",
                gettext("The cards of “{name}” are not the ones that its seed deals.").format(name=self.name),
            )
        if len(data["pupils"]) > recipe.cards:
            raise Refusal("file", gettext("“{name}” has more names than cards.").format(name=self.name))
        self.pupils = ["".join(read_names(name)) for name in data["pupils"]]
