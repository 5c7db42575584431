"""The largest lists that the limits allow, made of random words in one script or another."""

import random
from collections.abc import Callable

from generators.entries.lists import MAX_CLUE_LENGTH, MAX_ENTRIES, MAX_ENTRY_LENGTH

WordMaker = Callable[[random.Random], str]


def _span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


def _words(*parts: str, lengths: range, then: str = " ") -> WordMaker:
    """Each syllable has one character from each of the parts, where a space stands for none."""

    def word(chance: random.Random) -> str:
        syllables = range(chance.choice(lengths))
        return "".join(chance.choice(part).strip() for _ in syllables for part in parts) + then

    return word


# The 3,755 commonest characters are the first level of GB 2312, and the 2,965 commonest kanji that of JIS X 0208.
def _first_level(encoding: str, last_row: int) -> str:
    codes = (bytes([row, cell]) for row in range(0xB0, last_row + 1) for cell in range(0xA1, 0xFF))
    return "".join(code.decode(encoding, "ignore") for code in codes)


SCRIPTS: dict[str, WordMaker] = {
    "Chinese": _words(_first_level("gb2312", 0xD7), lengths=range(6, 20), then="，"),
    "Arabic": _words(_span("ا", "غ") + _span("ف", "ي"), lengths=range(2, 9)),
    "Japanese": _words(_first_level("euc_jp", 0xCF), _span("ぁ", "ん"), lengths=range(3, 10), then="、"),
    "Korean": _words(_first_level("euc_kr", 0xC8), lengths=range(1, 6)),
    "Hindi": _words(_span("क", "न") + _span("प", "र"), "   ािीुूेैो्", lengths=range(2, 6)),
    "Thai": _words(_span("ก", "ร"), "  าิีุู", "    ่้", lengths=range(5, 20)),
    "Hebrew": _words(_span("א", "ת"), lengths=range(2, 9)),
    "Russian": _words(_span("а", "я"), lengths=range(2, 13)),
    "English": _words(_span("a", "z"), lengths=range(2, 13)),
    "Emoji": _words(_span("🐀", "🐾") + _span("🍅", "🍿"), lengths=range(1, 6)),
}


def longest_list(script: str, seed: int | str, count: int = MAX_ENTRIES) -> list[tuple[str, str]]:
    """Entries with their clues. Hardly a word comes twice, so remembering words is of no help."""
    chance = random.Random(f"{script} {seed}")

    def text(length: int) -> str:
        made = ""
        while len(made) < length:
            made += SCRIPTS[script](chance)
        return made[:length].strip()

    return [(text(MAX_ENTRY_LENGTH), text(MAX_CLUE_LENGTH)) for _ in range(count)]
