"""A document as PDF. The same document always gives the same bytes."""

import io
import itertools
import zlib
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from reportlab.pdfbase.pdfdoc import PDFDocument
from reportlab.pdfgen.canvas import Canvas

from generators.printing.document import Document, Figure, Image, Path, Shape, Text
from generators.printing.images import Emoji, Photo
from generators.printing.output.pdf_fonts import EmbeddedFont
from generators.printing.output.pdf_images import embed
from generators.printing.text.fonts import Font
from generators.slow_work import checkpoint

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # The default starts each page by selecting Helvetica, which would be the one font not embedded.
        self._preamble = ""


class _QuickDeflate:
    """A ReportLab stream filter. zlib's usual level is a quarter of a build's time, for a file barely smaller."""

    pdfname = "FlateDecode"

    def encode(self, content: str) -> bytes:
        return zlib.compress(content.encode(), 1)


def to_pdf(document: Document, progress: Callable[[int, int], None] | None = None) -> bytes:
    """`progress` is told, after each page, how many are done and how many there are."""
    file = io.BytesIO()
    canvas = _Canvas(file, pagesize=(document.width, document.height), invariant=1, pageCompression=0)
    canvas.setTitle(document.title)
    canvas.setCreator("Puzzlesite")
    canvas.setAuthor("")
    canvas.setSubject("")
    inner = canvas._doc  # type: ignore[attr-defined]
    inner.defaultStreamFilters = [_QuickDeflate()]
    painter = _Painter(inner)
    for index in range(len(document.labels)):
        checkpoint()
        canvas.addLiteral(f"1 0 0 -1 0 {document.height:g} cm 1 j")
        figures = document.page(index).figures
        canvas.addLiteral("".join([_move(x, y) + painter.figure(figure) for figure, x, y in figures]))
        if painter.images:  # A page must list the images that it draws.
            used = (painter.images[image.picture][0] for figure, _, _ in figures for image in figure.images)
            canvas._formsinuse += dict.fromkeys(used)  # type: ignore[attr-defined]
        canvas.showPage()
        if progress:
            progress(index + 1, len(document.labels))
    for font in painter.fonts.values():
        font.add_to(inner)
    canvas.save()
    return file.getvalue()


class _Painter:
    """Turns shapes into operators, and remembers which glyphs they need."""

    def __init__(self, document: PDFDocument) -> None:
        self._document = document
        self.images: dict[Emoji | Photo, tuple[str, str]] = {}
        self.fonts: dict[Font, EmbeddedFont] = {}
        self._figures: dict[Figure, str] = {}

    def figure(self, figure: Figure) -> str:
        if (code := self._figures.get(figure)) is None:
            code = self._figures[figure] = " ".join([*map(self._shape, figure.shapes), "Q\n"])
        return code

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Image):
            return self._image(shape)
        return self._text(shape) if isinstance(shape, Text) else _path(shape)

    def _image(self, image: Image) -> str:
        if image.picture not in self.images:
            name = f"I{len(self.images)}"
            self.images[image.picture] = name, embed(self._document, image.picture, name)
        box, inner_name = image.box, self.images[image.picture][1]
        return f"q {box.width:.2f} 0 0 {-box.height:.2f} {box.x:.2f} {box.bottom:.2f} cm /{inner_name} Do Q"

    def _text(self, text: Text) -> str:
        return " ".join([f"{_colour(text.colour)} rg BT", *self._runs(text), "ET"])

    def _runs(self, text: Text) -> Iterator[str]:
        for font, glyphs in text.line.runs:
            if font not in self.fonts:
                self.fonts[font] = EmbeddedFont(font, f"G{len(self.fonts)}")
            embedded = self.fonts[font]
            yield f"/{embedded.name} {text.size:.2f} Tf"
            for rise, level in itertools.groupby(glyphs, lambda glyph: glyph.y):
                row = list(level)
                pen = round(row[0].x * 1000)
                codes = []
                for glyph in row:
                    code, width = embedded.code(glyph)
                    kern = pen - round(glyph.x * 1000)
                    # A thousandth of an em is only rounding, and the next glyph makes it good.
                    if abs(kern) > 1:
                        codes.append(f">{kern}<")
                        pen -= kern
                    codes.append(f"{code:04x}")
                    pen += width
                x, y = text.x + row[0].x * text.size, text.baseline - rise * text.size
                yield f"1 0 0 -1 {x:.2f} {y:.2f} Tm [<{''.join(codes)}>]TJ"


def _path(path: Path) -> str:
    parts = []
    if path.fill:
        parts.append(f"{_colour(path.fill)} rg")
    if path.stroke:
        parts.append(f"{_colour(path.stroke)} RG {path.weight:.2f} w [{path.dash or ''}] 0 d")
    for letter, values in path.steps:
        parts += [*(f"{value:.2f}" for value in values), _OPERATORS[letter]]
    parts.append("B" if path.fill and path.stroke else "f" if path.fill else "S")
    return " ".join(parts)


@lru_cache(maxsize=2048)
def _move(x: float, y: float) -> str:
    return f"q 1 0 0 1 {x:.2f} {y:.2f} cm "


@cache
def _colour(colour: str) -> str:
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(colour[1:]))
