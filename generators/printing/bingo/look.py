"""What a teacher chooses about bingo on paper."""

from dataclasses import dataclass, field

from generators.languages import LANGUAGES
from generators.printing.look import Look
from generators.refusal import require_choice
from generators.text import tidy_field
from generators.translation import gettext

MAX_FREE_LABEL_LENGTH = 40
PER_PAGE = (1, 2, 4)


@dataclass(frozen=True, kw_only=True)
class BingoLook(Look):
    per_page: int = 1
    free_label: str = field(default_factory=lambda: gettext("FREE"))
    caller_sheet: bool = False
    # Rules for a substitute, and the call on which each card wins. It needs the caller sheet, so turns that on.
    rules_page: bool = False
    # A tag such as "es", for letter shapes and the caller's voice. Blank is the language of whoever is calling.
    language: str = ""
    clue_language: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_choice("per_page", gettext("Cards per page"), self.per_page, PER_PAGE)
        for name in ("language", "clue_language"):
            require_choice(name, gettext("The language"), getattr(self, name), ["", *LANGUAGES])
        longest = self.limit_for("free_label", MAX_FREE_LABEL_LENGTH)
        label = tidy_field("free_label", gettext("The free square"), self.free_label, longest)
        object.__setattr__(self, "free_label", label)
        object.__setattr__(self, "caller_sheet", self.caller_sheet or self.rules_page)

    @property
    def heading(self) -> str:
        return self.title or gettext("Bingo")
