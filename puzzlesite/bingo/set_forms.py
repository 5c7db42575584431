from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from generators.bingo.recipe import MAX_CARDS
from generators.entries.names import read_names
from generators.entries.ranges import read_card_numbers
from generators.printing.bingo.look import PER_PAGE
from generators.refusal import Refusal, require_range
from puzzlesite.bingo.models import ClassSet
from puzzlesite.editor.forms import PAPER_NAMES
from puzzlesite.saved.forms import NameForm
from puzzlesite.web.fields import Form, TextField, WholeNumberField, segmented


class SetForm(Form):
    def __init__(self, item: ClassSet, data: Any = None) -> None:
        look = item.draw.look
        initial = {"paper": look.paper, "per_page": look.per_page, "caller_sheet": look.caller_sheet}
        super().__init__(data, initial=initial | {"names": "\n".join(item.pupils)})
        self.count = item.draw.recipe.cards


class ReprintForm(SetForm):
    cards = TextField(
        label=gettext_lazy("Which cards"),
        widget=forms.TextInput({"placeholder": gettext_lazy("All, or such as 3, 7-9")}),
    )
    paper = segmented(gettext_lazy("Paper"), PAPER_NAMES, "")
    per_page = segmented(gettext_lazy("Cards per page"), {count: str(count) for count in PER_PAGE}, 0)
    caller_sheet = forms.BooleanField(label=gettext_lazy("Include a caller sheet"), required=False)

    numbers: list[int] | None = None

    def clean(self) -> None:
        with self.refusals():
            if self.cleaned_data["cards"].strip().lower() != "all":
                self.numbers = read_card_numbers("cards", self.cleaned_data["cards"], self.count) or None

    @property
    def look(self) -> dict[str, Any]:
        """A bare address prints the set as it was saved."""
        chosen = {name: self.cleaned_data[name] or self.initial[name] for name in ("paper", "per_page")}
        return chosen | ({"caller_sheet": self.cleaned_data["caller_sheet"]} if self.data else {})


def _names_field(**options: Any) -> TextField:
    return TextField(
        label=gettext_lazy("Pupils’ names"), widget=forms.Textarea({"rows": 6, "dir": "auto"}), **options
    )


class NewSetForm(NameForm):
    names = _names_field(
        help_text=gettext_lazy("Optional. One on each line, printed on cards 1, 2, 3 and so on.")
    )

    item: ClassSet
    page = "bingo/save.html"

    def clean(self) -> None:
        super().clean()
        with self.refusals("names"):
            self.item.pupils = read_names(self.cleaned_data["names"])
            recipe = self.item.draw.recipe
            self.item.adopt(
                replace(recipe, cards=max(recipe.cards, len(self.item.pupils))), self.item.draw.look
            )


class NamesForm(SetForm):
    names = _names_field()

    def clean(self) -> None:
        with self.refusals():
            self.pupils = read_names(self.cleaned_data["names"])


class MoreCardsForm(SetForm):
    more = WholeNumberField(label=gettext_lazy("How many more"))
    # The count that the page showed, so that pressing twice adds once.
    had = WholeNumberField(label=gettext_lazy("The count"), required=False)

    def clean(self) -> None:
        if self.errors:
            return
        with self.refusals():
            had = min(self.cleaned_data["had"] or self.count, self.count)
            if had >= MAX_CARDS:
                raise Refusal(
                    "more",
                    gettext("This set already has {limit:,} cards, which is the most.").format(
                        limit=MAX_CARDS
                    ),
                )
            require_range(
                "more", gettext("The number of extra cards"), self.cleaned_data["more"], 1, MAX_CARDS - had
            )
            self.before, self.total = had, had + self.cleaned_data["more"]
