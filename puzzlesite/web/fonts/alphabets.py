"""The alphabets that have a small static font of their own. After a change here, run scripts/cut_alphabets.py."""

from functools import cache
from typing import NamedTuple

from generators.printing.text.fonts import Font, load


class Alphabet(NamedTuple):
    name: str
    cut_from: str
    unicode_range: str


LATIN = Alphabet(
    "Latin",
    "Andika",
    "U+20-17F, U+1A0-1A1, U+1AF-1B0, U+218-21B, U+2010-2027, U+202F, U+2039-203A, U+20AC, U+2190-2193, U+2212",
)
ALPHABETS = (
    LATIN,
    Alphabet("Vietnamese", "Andika", "U+1EA0-1EF9"),
    Alphabet("Cyrillic", "Andika", "U+400-45F, U+490-491"),
    Alphabet("Greek", "NotoSans", "U+370-3FF, U+1F00-1FFF"),
    Alphabet("Arabic", "NotoSansArabic", "U+600-6FF, U+750-77F, U+200C-200D"),
    Alphabet("Hebrew", "NotoSansHebrew", "U+590-5FF, U+FB1D-FB4F"),
    Alphabet("Devanagari", "NotoSansDevanagari", "U+900-97F, U+200C-200D, U+A8E0-A8FF"),
    Alphabet("Thai", "NotoSansThai", "U+E00-E7F"),
)


@cache
def characters_of(alphabet: Alphabet) -> frozenset[str]:
    spans = (span.removeprefix("U+").split("-") for span in alphabet.unicode_range.split(", "))
    return frozenset(chr(code) for ends in spans for code in range(int(ends[0], 16), int(ends[-1], 16) + 1))


def alphabet_for(grapheme: str, font: Font, bold: bool) -> Alphabet | None:
    """The alphabet that has all of a letter and its accents, as `font` draws them on paper."""
    for alphabet in ALPHABETS:
        if characters_of(alphabet).issuperset(grapheme) and load(alphabet.cut_from, bold) is font:
            return alphabet
    return None
