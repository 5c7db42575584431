"""Which way each character runs: the implicit rules of the Unicode Bidirectional Algorithm (UAX #9).

Explicit direction controls are left out, because tidying removes them from all text. No Python library gives
levels with bracket pairs resolved, and shaping needs levels, not a reordered string.
"""

import itertools
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_CLOSING = dict(zip("([{（［｛「『【〈《", ")]}）］｝」』】〉》", strict=True))
_DIRECTION = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
# Text with none of these all runs in its base direction, whatever else it holds.
_AGAINST = {"L": {"R", "AL", "AN"}, "R": {"L", "EN", "AN"}}


def is_right_to_left(text: str) -> bool:
    """Whether the first letter is."""
    if text.isascii():
        return False
    return (
        next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"
    )


def levels(characters: Sequence[str], right_to_left: bool) -> list[int]:
    """Even levels run left to right. Give the first character of each grapheme: its marks go with it."""
    base = "R" if right_to_left else "L"
    kinds = [unicodedata.bidirectional(character) or "L" for character in characters]
    if _AGAINST[base].isdisjoint(kinds):
        return [int(right_to_left)] * len(kinds)
    kinds = _numbers_resolved(kinds, base)
    for opening, closing in sorted(_bracket_pairs(characters)):
        inside = {_DIRECTION.get(kind) for kind in kinds[opening + 1 : closing]} - {None}
        before = next((_DIRECTION[kind] for kind in reversed(kinds[:opening]) if kind in _DIRECTION), base)
        if inside:
            kinds[opening] = kinds[closing] = base if base in inside else before
    for start, end in _spans([kind not in _DIRECTION for kind in kinds]):
        before = _DIRECTION[kinds[start - 1]] if start else base
        after = _DIRECTION[kinds[end]] if end < len(kinds) else base
        kinds[start:end] = [before if before == after else base] * (end - start)
    return [1 if kind == "R" else 0 if kind == base == "L" else 2 for kind in kinds]


def in_visual_order(runs: Sequence[tuple[int, T]]) -> list[tuple[int, T]]:
    ordered = list(runs)
    if len(ordered) < 2:
        return ordered
    for level in (2, 1):
        for start, end in _spans([each >= level for each, _ in ordered]):
            ordered[start:end] = reversed(ordered[start:end])
    return ordered


def _numbers_resolved(kinds: list[str], base: str) -> list[str]:
    """Rules W1 to W7: digits take on their script, and separators and signs join the digits beside them."""
    letter = base
    for place, kind in enumerate(kinds):
        letter = kind if kind in ("L", "R", "AL") else letter
        kinds[place] = "AN" if kind == "EN" and letter == "AL" else "R" if kind == "AL" else kind
    for place in range(1, len(kinds) - 1):
        before, kind, after = kinds[place - 1 : place + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[place] = before
    for start, end in _spans([kind == "ET" for kind in kinds]):
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    letter = base
    for place, kind in enumerate(kinds):
        letter = kind if kind in ("L", "R") else letter
        kinds[place] = "L" if kind == "EN" and letter == "L" else kind
    return kinds


def _bracket_pairs(characters: Sequence[str]) -> Iterator[tuple[int, int]]:
    waiting: list[tuple[str, int]] = []
    for place, character in enumerate(characters):
        if character in _CLOSING:
            waiting.append((_CLOSING[character], place))
        elif waiting and any(closing == character for closing, _ in waiting):
            while (opened := waiting.pop())[0] != character:
                pass
            yield opened[1], place


def _spans(flags: Sequence[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for flag, group in itertools.groupby(flags):
        end = start + len(list(group))
        if flag:
            yield start, end
        start = end
