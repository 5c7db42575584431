"""An editor's ways to fill its Words box. Each says what the words should now be, and the editor applies that."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from generators.entries.lines import as_lines, split_clue
from generators.entries.lists import EntryList, entry_list, read_pairs, with_sides_swapped
from generators.entries.maths import maths_facts
from generators.refusal import Refusal
from generators.rng import fresh_seed
from puzzlesite.lists.finding import WordList, find_list, search
from puzzlesite.lists.tool_forms import ListTools
from puzzlesite.web import limits
from puzzlesite.web.requests import Request
from themes.files import read_file, require_small
from themes.ideas import get_ideas
from themes.sample import ANIMALS

_MOST_FOUND = 8


class Chosen(NamedTuple):
    chosen: WordList


class Replaced(NamedTuple):
    text: str
    length: int
    title: str = ""
    language: str = ""


class Added(NamedTuple):
    text: str
    length: int


class Swapped(NamedTuple):
    text: str


NewWords = Chosen | Replaced | Added | Swapped


def use_tool(request: Request, tools: ListTools, action: str) -> NewWords | None:
    """An action is a tool's name, with any argument after a colon. Another kind of action does nothing here."""
    name, _, argument = action.partition(":")
    if name not in _TOOLS:
        return None
    tools.used = True
    try:
        return _TOOLS[name](request, tools, argument)
    except Refusal as refusal:
        tools.problems.append(refusal.message)
        return None


def _import_file(request: Request, tools: ListTools, argument: str) -> NewWords | None:
    form = tools.import_form
    if not form.is_valid():
        return None
    with form.refusals("upload"):
        if not (file := form.cleaned_data["upload"]):
            raise Refusal("upload", gettext("Choose a file first."))
        limits.spend(request)
        require_small(file.name, file.size)
        notices: list[str] = []
        pairs = read_file(file.name, file.read(), notices)
        # Duplicates stay in the box, where the editor reports them and the teacher can choose.
        count = len(entry_list(pairs, keep_case=True).entries)
        read = ngettext("Read {count:,} word from {file}", "Read {count:,} words from {file}", count)
        tools.notices += [read.format(count=count, file=file.name), *notices]
        return Replaced(as_lines(pairs), count)
    return None


def _swap_sides(request: Request, tools: ListTools, argument: str) -> NewWords:
    return Swapped(as_lines(with_sides_swapped(read_pairs(request.POST.get("words", ""), tools.notices))))


def _find_lists(request: Request, tools: ListTools, argument: str) -> None:
    if tools.find_form.is_valid():
        tools.found = search(request, tools.find_form.cleaned_data["find"])[:_MOST_FOUND]


def _use_list(request: Request, tools: ListTools, slug: str) -> NewWords:
    return Chosen(find_list(request, slug))


def _add_list(request: Request, tools: ListTools, slug: str) -> NewWords:
    return _added(request, tools, find_list(request, slug).words)


def _get_ideas(request: Request, tools: ListTools, argument: str) -> None:
    form = tools.ideas_form
    limits.spend(request, "press")
    if form.is_valid():
        with form.refusals("description"):
            description, clues = form.cleaned_data["description"], form.cleaned_data["want_clues"]
            tools.ideas = get_ideas(description, clues=clues, may_ask=limits.allows(request, "model"))


def _take_ideas(request: Request, tools: ListTools, how: str) -> NewWords | None:
    sent = request.POST
    with tools.ideas_form.refusals("description"):
        if not (ticked := sent.getlist("idea")):
            raise Refusal("description", gettext("Tick at least one idea."))
        words = entry_list(map(split_clue, ticked))
        if how == "add":
            return _added(request, tools, words)
        return Replaced(
            words.text, len(words.entries), sent.get("idea_title", ""), sent.get("idea_language", "")
        )
    return None


def _write_maths(request: Request, tools: ListTools, argument: str) -> NewWords | None:
    form = tools.maths_form
    if form.is_valid():
        with form.refusals("kinds"):
            kinds, up_to = form.cleaned_data["kinds"], form.cleaned_data["up_to"]
            facts = maths_facts(kinds, tables=form.chosen_tables(), up_to=up_to, seed=fresh_seed())
            return Replaced(facts.text, len(facts.entries))
    return None


def _added(request: Request, tools: ListTools, words: EntryList) -> Added:
    typed = request.POST.get("words", "")
    # The sample is nobody's own words, so there is nothing to add to.
    own = [] if typed.split() == ANIMALS.split() else read_pairs(typed, [])
    have = {square.lower() for square, _ in own}
    new = [pair for pair in words.pairs if pair[0].lower() not in have]
    added = ngettext("Added {count:,} new word", "Added {count:,} new words", len(new))
    tools.notices.append(added.format(count=len(new)))
    return Added(as_lines(own + new), len(own + new))


_TOOLS: dict[str, Callable[[Request, ListTools, str], NewWords | None]] = {
    "import": _import_file,
    "swap": _swap_sides,
    "find": _find_lists,
    "use": _use_list,
    "add": _add_list,
    "ideas": _get_ideas,
    "take": _take_ideas,
    "maths": _write_maths,
}
