import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Any, Self

from generators.bingo import Card, Recipe
from generators.printing import BingoLook, Document, bingo_document
from puzzlesite.dealt import cards_of
from puzzlesite.pictures.models import photos_for


@dataclass(frozen=True)
class Order:
    """All that a bingo PDF is made from. `numbers` chooses some of the cards, and None is all."""

    recipe: Recipe
    look: BingoLook
    link: str
    numbers: list[int] | None = None
    names: tuple[str, ...] = ()
    owner_id: int | None = None

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        recipe, look = Recipe(**data["recipe"]), BingoLook(**data["look"])
        return cls(recipe, look, data["link"], data["numbers"], tuple(data["names"]), data["owner_id"])

    @property
    def key(self) -> str:
        # A picture that has gone with its owner's account must not live on in a file built earlier.
        return hashlib.sha256(
            json.dumps([asdict(self), sorted(photos_for(self.recipe.texts))]).encode()
        ).hexdigest()

    @property
    def count(self) -> int:
        return self.recipe.cards if self.numbers is None else len(self.numbers)

    def document(self) -> Document:
        cards: list[Card] = cards_of(self.recipe, self.numbers)
        return bingo_document(
            self.recipe,
            self.look,
            cards,
            link=self.link,
            names=self.names,
            photos=photos_for(self.recipe.texts),
        )
