"""Undo for every change that the site makes to a draft.

The history travels in the form, so the server stores none of it and it is kept with the draft. draft.js adds to it
when opening a link replaces a draft, which the server never sees.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

FormData = dict[str, Any]

_MOST_CHANGES = 20
# Older changes are forgotten past this many characters, but never the latest.
_MOST_CHARACTERS = 1_000_000


class Change(NamedTuple):
    """What the site `said` that it did, and the `values` that would put the fields that it touched back."""

    said: str
    values: dict[str, str]


@dataclass(frozen=True)
class History:
    undo: tuple[Change, ...] = ()
    redo: tuple[Change, ...] = ()

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Self:
        try:
            sent = json.loads(data.get("history") or "{}")
            return cls(*(tuple(map(_change_from, sent.get(name, ()))) for name in ("undo", "redo")))
        except (ValueError, TypeError, AttributeError, RecursionError):
            return cls()

    def as_field(self) -> FormData:
        undo = self.undo[-_MOST_CHANGES:]
        while undo[1:] and len(json.dumps(undo, ensure_ascii=False)) > _MOST_CHARACTERS:
            undo = undo[1:]
        return {"history": json.dumps({"undo": undo, "redo": self.redo}, ensure_ascii=False)}


def changed(before: FormData, after: FormData, said: str, *, amends: bool = False) -> FormData:
    """`after`, with a way back. A change that `amends` the last one is undone together with it."""
    earlier, touched = History.of(before).undo, _differences(before, after)
    if amends and earlier:
        earlier, touched = earlier[:-1], touched | earlier[-1].values
    return after | History((*earlier, Change(said, touched))).as_field()


def after_undo_or_redo(data: FormData, action: str) -> FormData:
    """Each keeps what it replaces for the other, so even what was typed since a change is not lost."""
    history = History.of(data)
    source, target = (history.undo, history.redo) if action == "undo" else (history.redo, history.undo)
    if not source:
        return data
    said, values = source[-1]
    stacks = source[:-1], (*target, Change(said, _differences(data, data | values)))
    return data | values | (History(*stacks) if action == "undo" else History(*reversed(stacks))).as_field()


def _change_from(sent: Any) -> Change:
    said, values = sent
    # A half of a surrogate pair is valid JSON, and could not be written into a page.
    json.dumps(sent, ensure_ascii=False).encode()
    return Change(str(said), {name: str(value) for name, value in values.items()})


def _differences(before: FormData, after: FormData) -> dict[str, str]:
    return {
        name: _as_sent(before.get(name))
        for name in sorted(before.keys() | after.keys())
        if name != "history" and _as_sent(before.get(name)) != _as_sent(after.get(name))
    }


def _as_sent(value: Any) -> str:
    return "on" if value is True else "" if value is None or value is False else str(value)
