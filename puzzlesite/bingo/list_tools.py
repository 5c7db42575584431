"""The editor's ways to fill the Words box. Each rewrites the posted form, so the result can be seen and corrected."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy, ngettext

from generators.bingo.entries import EntryList, case_matters, gather, read_pairs, swapped
from generators.bingo.lengths import suitable_grid
from generators.bingo.lines import as_lines, split_clue
from generators.bingo.maths import KINDS, maths_facts
from generators.bingo.roster import read_card_numbers
from generators.refusal import Refusal
from generators.rng import fresh_seed
from puzzlesite import limits
from puzzlesite.fields import Form, TextField, WholeNumberField, translated
from puzzlesite.lists.finding import WordList, find_list, search
from puzzlesite.pictures import cleaning
from themes.files import read_file, require_small
from themes.ideas import Ideas, get_ideas
from themes.models import Theme
from themes.sample import ANIMALS

Data = dict[str, Any]
_SHOWN = 8


class ListTools(Form):
    """Apart from the editor's form, so that a slip here never stands in the way of the cards."""

    description = TextField(label=gettext_lazy("Describe your theme"))
    want_clues = forms.BooleanField(label=gettext_lazy("With clues"), required=False)
    find = TextField(label=gettext_lazy("Find a list"), widget=forms.TextInput({"type": "search"}))
    upload = forms.FileField(
        label=gettext_lazy("File to import"),
        required=False,
        widget=forms.FileInput({"accept": ".txt,.csv,.tsv,.xlsx"}),
    )
    kinds = forms.MultipleChoiceField(
        label=gettext_lazy("Questions"),
        choices=translated(KINDS),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    tables = TextField(label=gettext_lazy("Tables"), initial="2, 5, 10")
    up_to = WholeNumberField(label=gettext_lazy("Other numbers up to"), initial=20, required=False)

    picture_limit = cleaning.MAX_BYTES
    ideas: Ideas | None = None
    found: list[WordList] | None = None

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST or None)
        self.request, self.notices = request, list[str]()
        for bare in ("want_clues", "find"):  # These have no hint and no message.
            del self.fields[bare].widget.attrs["aria-describedby"]
        self.fields["description"].widget.attrs["placeholder"] = gettext(
            "ocean animals for a kindergarten class"
        )

    @property
    def asks_a_model(self) -> bool:
        return bool(settings.IDEAS_BASE_URL)

    @property
    def picture_lists(self) -> QuerySet[Theme]:
        return Theme.objects.filter(slug__startswith="pictures-")

    def run(self, action: str, data: Data) -> bool:
        """Changes `data` if the action is one of these tools, and says whether it was."""
        name, _, argument = action.partition(":")
        if name not in _TOOLS:
            return False
        self.full_clean()
        try:
            _TOOLS[name](self, data, argument)
        except Refusal as refusal:
            own = {"import": "upload", "ideas": "description", "take": "description"}.get(name)
            field = own or (refusal.field if refusal.field in self.fields else None)
            self.add_error(field, refusal.message)
        return True

    def _import(self, data: Data, argument: str) -> None:
        if not (file := self.request.FILES.get("upload")):
            raise Refusal("upload", gettext("Choose a file first."))
        limits.spend(self.request)
        require_small(str(file.name), file.size or 0)
        notices: list[str] = []
        pairs = read_file(str(file.name), file.read(), notices)
        # Duplicates stay in the box, where the editor reports them and the teacher can choose.
        count = len(gather(pairs, keep_case=True).entries)
        self.notices += [
            ngettext("Read {count:,} word from {file}", "Read {count:,} words from {file}", count).format(
                count=count, file=file.name
            ),
            *notices,
        ]
        _replace(data, as_lines(pairs), count)

    def _swap(self, data: Data, argument: str) -> None:
        data["words"] = as_lines(swapped(read_pairs(data.get("words", ""), self.notices)))
        data["language"], data["clue_language"] = data.get("clue_language", ""), data.get("language", "")

    def _find(self, data: Data, argument: str) -> None:
        self.found = search(self.request, self.cleaned_data["find"])[:_SHOWN]

    def _use(self, data: Data, slug: str) -> None:
        data.update(data_for_list(find_list(self.request, slug)))

    def _add(self, data: Data, slug: str) -> None:
        self._append(data, find_list(self.request, slug).words)

    def _ideas(self, data: Data, argument: str) -> None:
        limits.spend(self.request, "press")
        description, clues = self.cleaned_data["description"], self.cleaned_data["want_clues"]
        self.ideas = get_ideas(description, clues=clues, may_ask=limits.allows(self.request, "model"))

    def _take(self, data: Data, how: str) -> None:
        if not (ticked := self.request.POST.getlist("idea")):
            raise Refusal("description", gettext("Tick at least one idea."))
        words = gather(map(split_clue, ticked))
        if how == "add":
            self._append(data, words)
        else:
            _replace(data, words.text, len(words.entries))
            data["language"] = self.request.POST.get("idea_language", "")
            data["title"] = data.get("title") or self.request.POST.get("idea_title", "")

    def _maths(self, data: Data, argument: str) -> None:
        if self.errors:
            return
        try:
            tables = read_card_numbers("tables", self.cleaned_data["tables"], 100)
        except Refusal as refusal:
            raise Refusal(
                "tables", gettext("List tables from 1 to 100, such as 2, 5, 10 or 2-12.")
            ) from refusal
        up_to = 20 if self.cleaned_data["up_to"] is None else self.cleaned_data["up_to"]
        facts = maths_facts(self.cleaned_data["kinds"], tables=tables, up_to=up_to, seed=fresh_seed())
        _replace(data, facts.text, len(facts.entries))

    def _append(self, data: Data, words: EntryList) -> None:
        typed = data.get("words", "")
        # The sample is nobody's own words, so there is nothing to add to.
        own = [] if typed.split() == ANIMALS.split() else read_pairs(typed, [])
        have = {square.lower() for square, _ in own}
        new = [pair for pair in words.pairs if pair[0].lower() not in have]
        self.notices.append(
            ngettext("Added {count:,} new word", "Added {count:,} new words", len(new)).format(count=len(new))
        )
        _fill(data, as_lines(own + new), len(own + new))


def data_for_list(chosen: WordList) -> Data:
    words = chosen.words
    # A ready-made language list has its clues in English.
    clue_language = "en" if words.clues and isinstance(chosen, Theme) else ""
    named = {"title": chosen.title, "language": chosen.language, "clue_language": clue_language}
    return named | {
        "words": words.text,
        "grid": chosen.grid,
        "numbers": False,
        "keep_case": case_matters(words.entries),
    }


def _replace(data: Data, text: str, count: int) -> None:
    """The last list's languages go with it, and so does its title unless the teacher wrote that."""
    data.update(language="", clue_language="")
    if (title := data.get("title", "")).isprintable() and Theme.objects.filter(title=title).exists():
        data["title"] = ""
    _fill(data, text, count)


def _fill(data: Data, text: str, count: int) -> None:
    """The grid follows the list's length, unless the teacher chose a smaller one than the last list needed."""
    grid, before = str(data.get("grid")), len(data.get("words", "").splitlines())
    chosen = int(grid) if grid in ("3", "4") and int(grid) < suitable_grid(before) else 5
    data.update(words=text, numbers=False, grid=min(chosen, suitable_grid(count, 1.25)))


_TOOLS: dict[str, Callable[[ListTools, Data, str], None]] = {
    "import": ListTools._import,
    "swap": ListTools._swap,
    "find": ListTools._find,
    "use": ListTools._use,
    "add": ListTools._add,
    "ideas": ListTools._ideas,
    "take": ListTools._take,
    "maths": ListTools._maths,
}
