"""The bundled fonts, and which one draws a character."""

from functools import cache
from pathlib import Path

import regex
import uharfbuzz as hb

_FOLDER = Path(__file__).with_name("typefaces")
_FAMILIES = ("Andika", "NotoSans")
# Andika has only half of Greek, and one word must not be drawn in two typefaces.
_GREEK = regex.compile(r"\p{Script=Greek}")
_NEEDS_NO_GLYPH = regex.compile(r"\p{Default_Ignorable_Code_Point}")


class Font:
    """A TrueType file. Nothing here changes after loading, so threads can share it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.face = hb.Face(hb.Blob.from_file_path(str(_FOLDER / f"{name}.ttf")))
        self.shaper = hb.Font(self.face)
        self.units: int = self.face.upem
        self._characters = frozenset(map(chr, self.face.unicodes))

    def covers(self, text: str) -> bool:
        return self._characters.issuperset(_NEEDS_NO_GLYPH.sub("", text))


@cache
def load(family: str, bold: bool) -> Font:
    return Font(f"{family}-{'Bold' if bold else 'Regular'}")


def main_font(bold: bool) -> Font:
    return load(_FAMILIES[0], bold)


def font_for(grapheme: str, bold: bool) -> Font | None:
    """The first font that has a letter and all its accents."""
    families = _FAMILIES[::-1] if _GREEK.match(grapheme) else _FAMILIES
    return next((font for family in families if (font := load(family, bold)).covers(grapheme)), None)


def graphemes(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def unprintable(text: str) -> list[str]:
    """The characters that no font has, each once."""
    if text.isascii():
        return []
    return [grapheme for grapheme in dict.fromkeys(graphemes(text)) if font_for(grapheme, False) is None]
