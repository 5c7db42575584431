"""Undo for every change that the site makes to a draft.

The history travels in the form, so the server stores none of it and it is kept with the draft. undo.js adds to it
when a script changes the draft, which the server never sees.
"""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from django.utils.translation import gettext

FormData = dict[str, Any]

HISTORY_ACTIONS = ("undo", "redo", "bring-back")

_MOST_CHANGES = 20
# Older changes are forgotten past this many characters, but never the latest.
_MOST_CHARACTERS = 1_000_000
# The fields, of any editor, that would take more than a moment to fill in again.
_TYPED_FIELDS = ("words", "own", "title", "names")


class Change(NamedTuple):
    """What the site `said` that it did, and the `values` that would put the fields that it touched back."""

    said: str
    values: dict[str, str]
    # Checksums of the text that the change left. Any other text is the teacher's.
    left: dict[str, str]
    # For a change that "Undone:" would not explain.
    said_when_undone: str = ""

    @property
    def holds_typing(self) -> bool:
        """For a change that was undone: whether something that she had typed since went with it."""
        return any(self.left.get(name) != found for name, found in checksums(self.values).items())


@dataclass(frozen=True)
class History:
    undo: tuple[Change, ...] = ()
    redo: tuple[Change, ...] = ()
    # A new change ends Redo, but what held her typing waits here.
    aside: tuple[Change, ...] = ()

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Self:
        try:
            sent = json.loads(data.get("history") or "{}")
            undo, redo, aside = (
                tuple(map(_change_from, sent.get(name, ()))) for name in ("undo", "redo", "aside")
            )
        except (ValueError, TypeError, AttributeError, RecursionError):
            return cls()
        return cls(undo, redo, _with_typing(aside))

    def followed_by(self, change: Change) -> "History":
        return History((*self.undo, change), (), _with_typing(self.aside + self.redo))

    def as_field(self) -> FormData:
        kept = {"undo": _latest(self.undo), "redo": self.redo, "aside": _latest(self.aside)}
        return {"history": json.dumps(kept, ensure_ascii=False)}


def changed(before: FormData, after: FormData, said: str, *, amends: bool = False) -> FormData:
    """`after`, with a way back. A change that `amends` the last one is undone together with it."""
    history, touched = History.of(before), _differences(before, after)
    if amends and history.undo:
        history, touched = replace(history, undo=history.undo[:-1]), touched | history.undo[-1].values
    return after | history.followed_by(Change(said, touched, checksums(after))).as_field()


def after_history_action(data: FormData, action: str) -> FormData:
    """Each keeps what it replaces, so even what was typed since a change is not lost."""
    history = History.of(data)
    source = {"undo": history.undo, "redo": history.redo, "bring-back": history.aside}[action]
    if not source:
        return data
    rest, after = source[:-1], data | source[-1].values
    way_back = source[-1]._replace(values=_differences(data, after))
    if action == "undo":
        history = replace(history, undo=rest, redo=(*history.redo, way_back))
    elif action == "redo":
        history = replace(history, undo=(*history.undo, way_back), redo=rest)
    else:
        brought_back = Change(gettext("Brought back what you typed."), way_back.values, left={})
        history = replace(history, aside=rest).followed_by(brought_back)
    return after | history.as_field()


def checksums(data: Mapping[str, Any]) -> dict[str, str]:
    """One for each typed field that is not blank. A browser changes line ends, so spacing does not count."""
    texts = {name: " ".join(_as_sent(data.get(name)).split()) for name in _TYPED_FIELDS}
    return {name: str(zlib.crc32(text.encode(errors="replace"))) for name, text in texts.items() if text}


def _with_typing(undone: tuple[Change, ...]) -> tuple[Change, ...]:
    return tuple(change for change in undone if change.holds_typing)


def _latest(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    changes = changes[-_MOST_CHANGES:]
    while changes[1:] and len(json.dumps(changes, ensure_ascii=False)) > _MOST_CHARACTERS:
        changes = changes[1:]
    return changes


def _change_from(sent: Any) -> Change:
    # A half of a surrogate pair is valid JSON, and could not be written into a page.
    json.dumps(sent, ensure_ascii=False).encode()
    said, values, *more = sent
    left, said_when_undone = more or ({}, "")
    return Change(str(said), _as_texts(values), _as_texts(left), str(said_when_undone))


def _as_texts(sent: Any) -> dict[str, str]:
    return {name: str(value) for name, value in sent.items()}


def _differences(before: FormData, after: FormData) -> dict[str, str]:
    return {
        name: _as_sent(before.get(name))
        for name in sorted(before.keys() | after.keys())
        if name != "history" and _as_sent(before.get(name)) != _as_sent(after.get(name))
    }


def _as_sent(value: Any) -> str:
    return "on" if value is True else "" if value is None or value is False else str(value)
