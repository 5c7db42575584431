"""Paper and colour. A look never changes a puzzle."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from generators.printing.document import BLACK
from generators.printing.text.fonts import unprintable
from generators.refusal import require_choice, require_types
from generators.stored import Storable
from generators.text import listed, tidy_field
from generators.translation import gettext, gettext_noop

LARGE_PRINT = "large-print"
MAX_TITLE_LENGTH = 80
PAPERS = {"letter": (612.0, 792.0), "a4": (595.276, 841.89)}
# 10 mm is 28.35 points; the rest is room for half of a frame's stroke.
MARGIN = 30.0


class Palette(NamedTuple):
    """Inks are dark and tints pale, so that every style survives a black-and-white photocopier."""

    name: str
    ink: str
    tint: str


STYLES = {
    "teal": Palette(gettext_noop("Teal"), "#0f6b6b", "#e0f3f1"),
    "berry": Palette(gettext_noop("Berry"), "#9c2457", "#fbe6ee"),
    "sunset": Palette(gettext_noop("Sunset"), "#a8440c", "#fdeedb"),
    "violet": Palette(gettext_noop("Violet"), "#53389e", "#eee9fb"),
    "ink-saver": Palette(gettext_noop("Ink saver"), BLACK, ""),
    LARGE_PRINT: Palette(gettext_noop("Large print"), BLACK, ""),
}


@dataclass(frozen=True, kw_only=True)
class Look(Storable):
    title: str = ""
    paper: str = "letter"
    style: str = "teal"
    name_line: bool = True

    def __post_init__(self) -> None:
        require_types(self)
        title = tidy_field("title", gettext("A title"), self.title, self.limit_for("title", MAX_TITLE_LENGTH))
        object.__setattr__(self, "title", title)
        require_choice("paper", gettext("The paper"), self.paper, PAPERS)
        require_choice("style", gettext("The style"), self.style, STYLES)

    @property
    def palette(self) -> Palette:
        return STYLES[self.style]


def unprintable_notices(texts: Iterable[str]) -> tuple[str, ...]:
    missing = list(dict.fromkeys(character for text in texts for character in unprintable(text)))
    if not missing:
        return ()
    names = [_spelled(character) for character in missing]
    return (
        gettext("These characters cannot be printed, and come out as empty boxes: {names}").format(
            names=listed(names, 40)
        ),
    )


def _spelled(character: str) -> str:
    """An emoji with joiners shows as itself; anything else that will not show is named by its number."""
    return character if character[0].isprintable() else f"U+{ord(character[0]):04X}"
