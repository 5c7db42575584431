"""The keys with which wins are stored, in the database and in an account's file."""

from collections.abc import Iterable
from typing import Any

from generators.bingo.game import Holder, Win


def wins_as_stored(wins: Iterable[Win]) -> list[dict[str, Any]]:
    return [
        {"card": win.card, "pattern": win.pattern, "call": win.call}
        | ({"name": win.holder.name, "pupil": win.holder.pupil} if win.holder.name else {})
        for win in wins
    ]


def wins_from_stored(stored: Iterable[dict[str, Any]]) -> tuple[Win, ...]:
    return tuple(
        Win(win["card"], win["pattern"], win["call"], Holder(win.get("name", ""), win.get("pupil", "")))
        for win in stored
    )
