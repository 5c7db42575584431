"""Which pupil a waiting screen's typed name stands for. It only suggests: the teacher lets each one in."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import NamedTuple

import regex

from generators.bingo.game import GameState
from generators.text import unaccented


class Match(NamedTuple):
    """The cards that may be meant."""

    cards: list[int]
    # Blank, or "unknown", "several", "spelling", "twice", "screen" or "paper".
    doubt: str


def matches(state: GameState) -> dict[str, Match]:
    """For each waiting screen, by its key."""
    names = {card: _words(holder.name) for card, holder in state.holders.items()} if state.waiting else {}
    found = {key: _match(_words(typed), names) for key, typed in state.waiting.items()}
    asked_for = [match.cards[0] for match in found.values() if not match.doubt]

    def doubt_about(card: int) -> str:
        if card in state.screens:
            return "screen"
        return "paper" if card in state.on_paper else "twice" if asked_for.count(card) > 1 else ""

    return {
        key: match._replace(doubt=match.doubt or doubt_about(match.cards[0])) for key, match in found.items()
    }


def _match(typed: list[str], names: Mapping[int, list[str]]) -> Match:
    if not typed:
        return Match([], "unknown")
    whole = [card for card, name in names.items() if name == typed]
    if cards := whole or [card for card, name in names.items() if _fits(typed, name)]:
        return Match(cards, "several" if cards[1:] else "")
    near = [card for card, name in names.items() if get_close_matches(typed[0], name, cutoff=0.75)]
    return Match(near, "spelling" if near else "unknown")


def _fits(typed: list[str], name: list[str]) -> bool:
    """Both “Amy” and “amy b” fit Amy Brown, and her whole name fits a card that says Amy B."""
    if typed[0] not in name:
        return False
    others = [word for word in name if word != typed[0]]
    return not others or all(
        any(word.startswith(part) or part.startswith(word) for word in others) for part in typed[1:]
    )


def _words(name: str) -> list[str]:
    return regex.findall(r"\w+", unaccented(name).casefold())
