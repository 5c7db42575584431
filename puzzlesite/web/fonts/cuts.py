"""Which fonts a text needs beyond the alphabets, and the token that asks for them.

A token holds the text's characters as a set, and nothing else of the page. So any server can answer it with no
database, and a font tells a pupil nothing that was not on her screen. It is signed, because cutting takes time.
"""

import itertools
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from django.core.signing import Signer

from generators.printing.text.fonts import Font, emoji_font, font_for
from generators.printing.text.shaping import Manner
from generators.printing.text.subsets import glyphs_of
from generators.text import graphemes
from puzzlesite.web.fonts.alphabets import LATIN, alphabet_for, characters_of

_SALT = "fonts"
_CHINESE_CHARACTERS = ("NotoSansSC-Regular", "NotoSansJP-Regular")


class Cut(NamedTuple):
    """What to take from one font. `cut_font` explains the last two."""

    font_name: str
    characters: str
    ligatures: tuple[int, ...] | None
    rough: bool


def cuts_for(text: str, bold: bool, language: str, most_exact: int) -> tuple[Cut, ...]:
    """A text with more than `most_exact` different Chinese characters gets rough ones."""
    text = " ".join(text.split())
    if characters_of(LATIN).issuperset(text):
        return ()
    language = Manner.of(text, bold, language).language
    by_font: dict[Font, list[str]] = defaultdict(list)
    for letter in sorted(set(graphemes(text))):
        if font := font_for(letter, bold, language):
            by_font[font].append(letter)
    needed = {font: {alphabet_for(each, font, bold) for each in letters} for font, letters in by_font.items()}
    # An alphabet is fetched once and serves every later call, but several would outweigh fonts cut to order.
    others = set().union(*needed.values()) - {LATIN, None}
    shared = {LATIN, *others} if len(others) == 1 else {LATIN}
    # Each font is all shared or all cut, so that no word is shaped in two halves.
    return tuple(_cut(font, by_font[font], most_exact) for font in by_font if not needed[font] <= shared)


def _cut(font: Font, letters: list[str], most_exact: int) -> Cut:
    ligatures = None
    if font is emoji_font():
        ligatures = tuple(sorted({glyph for letter in letters for glyph in glyphs_of(font, letter)}))
    rough = font.name in _CHINESE_CHARACTERS and len(letters) > most_exact
    return Cut(font.name, "".join(sorted(set("".join(letters)))), ligatures, rough)


def as_token(element_id: str, cuts: tuple[Cut, ...]) -> str:
    """Characters go as the gaps between their code points, so that 3,000 of them still fit in an address."""
    packed = [(cut.font_name, _gaps(cut.characters), cut.ligatures, cut.rough) for cut in cuts]
    return Signer(salt=_SALT).sign_object([element_id, packed], compress=True)


@lru_cache(maxsize=256)
def from_token(token: str) -> tuple[str, tuple[Cut, ...]]:
    """Raises BadSignature for a token that this site did not make."""
    element_id, packed = Signer(salt=_SALT).unsign_object(token)
    return element_id, tuple(
        Cut(name, "".join(map(chr, itertools.accumulate(gaps))), ligatures and tuple(ligatures), rough)
        for name, gaps, ligatures, rough in packed
    )


def _gaps(characters: str) -> list[int]:
    return [code - last for last, code in itertools.pairwise([0, *map(ord, characters)])]
