"""Embedding shaped glyphs in a ReportLab document.

ReportLab's TTFont draws characters, not glyphs, so it cannot kern, place accents or join letters, and one
shared between threads corrupts files. Here HarfBuzz makes the subset, and it is embedded as a CID font.
"""

import struct
from typing import cast

import uharfbuzz as hb
from reportlab.pdfbase import pdfdoc

from generators.printing.text.fonts import Font
from generators.printing.text.shaping import Glyph
from generators.rng import Stream

_LAYOUT_TABLES = [int.from_bytes(tag) for tag in (b"GDEF", b"GPOS", b"GSUB")]
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """One font in one document. Each pair of glyph and text has its own code, so copied text is exact."""

    def __init__(self, font: Font, name: str) -> None:
        self.name = name
        self._font = font
        self._codes: dict[tuple[int, str], tuple[str, int]] = {}

    def code(self, glyph: Glyph) -> tuple[str, int]:
        """The glyph's code in hexadecimal, and its width in thousandths of an em."""
        key = glyph.id, glyph.text
        if key not in self._codes:
            width = round(1000 * self._font.shaper.get_glyph_h_advance(glyph.id) / self._font.units)
            self._codes[key] = f"{len(self._codes) + 1:04x}", width
        return self._codes[key]

    def add_to(self, document: pdfdoc.PDFDocument) -> None:
        glyph_ids = [0, *(glyph_id for glyph_id, _ in self._codes)]
        stream = Stream(self._font.name, *glyph_ids)
        name = "/" + "".join(chr(ord("A") + stream.below(26)) for _ in range(6)) + "+" + self._font.name
        program = self._subset(glyph_ids)
        descriptor = _dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox="[-1000 -500 2500 1300]",
            ItalicAngle=0,
            Ascent=860,
            Descent=-260,
            CapHeight=713,
            StemV=80,
            FontFile2=_stream(program, Length1=len(program)),
        )
        glyphs = _dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=document.Reference(descriptor),
            W=f"[1 [{' '.join(str(width) for _, width in self._codes.values())}]]",
            CIDToGIDMap=_stream(struct.pack(f">{len(glyph_ids)}H", *glyph_ids)),
        )
        font = _dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([document.Reference(glyphs)]),
            ToUnicode=_stream(self._to_unicode()),
        )
        page_fonts = cast(pdfdoc.PDFDictionary, document.idToObject[pdfdoc.BasicFonts])
        page_fonts[self.name] = document.Reference(font)

    def _subset(self, glyph_ids: list[int]) -> bytes:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyph_ids)
        wanted.drop_table_tag_set.update(_LAYOUT_TABLES)
        wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        return bytes(hb.subset(self._font.face, wanted).blob.data)

    def _to_unicode(self) -> bytes:
        pairs = [
            f"<{code}> <{text.encode('utf-16-be').hex()}>" for (_, text), (code, _) in self._codes.items()
        ]
        blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))  # The format's limit.
        body = "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
        return _CMAP.format(body).encode()


def _dictionary(**items: object) -> pdfdoc.PDFDictionary:
    return pdfdoc.PDFDictionary(items)


def _stream(content: bytes, **items: object) -> pdfdoc.PDFStream:
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(items), content, [pdfdoc.PDFZCompress])
