"""A document as PDF. The same document always gives the same bytes."""

import itertools
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from reportlab.pdfbase.pdfdoc import PDFDocument

from generators.printing.document import Document, Figure, Image, Path, Placed, Shape, Text
from generators.printing.images import Emoji, Photo
from generators.printing.output.pdf_fonts import EmbeddedFont
from generators.printing.output.pdf_images import embed
from generators.printing.output.pdf_pages import Pages
from generators.printing.text.fonts import Font
from generators.slow_work import checkpoint

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def to_pdf(document: Document, progress: Callable[[int, int], None] | None = None) -> bytes:
    """`progress` is told, after each page, how many are done and how many there are."""
    file = PDFDocument(invariant=1)
    file.setTitle(document.title)
    file.setCreator("Puzzlesite")
    file.setAuthor("")
    file.setSubject("")
    pages, painter = Pages(file, document.width, document.height), _Painter(file)
    # Lengths run down from the top, and corners are rounded.
    start = f"1 0 0 -1 0 {document.height:g} cm 1 j\n"
    for index in range(len(document.labels)):
        checkpoint()
        figures = document.page(index).figures
        pages.add(start + painter.operators(figures), painter.image_names(figures))
        if progress:
            progress(index + 1, len(document.labels))
    for font in painter.fonts.values():
        font.add_to(file)
    return bytes(file.GetPDFData(canvas=None))


class _Painter:
    """Turns shapes into operators, and remembers which glyphs they need."""

    def __init__(self, document: PDFDocument) -> None:
        self._document = document
        self._images: dict[Emoji | Photo, str] = {}
        self.fonts: dict[Font, EmbeddedFont] = {}
        self._figures: dict[Figure, str] = {}

    def operators(self, figures: list[Placed]) -> str:
        known = self._figures
        return "".join(
            [_move(x, y) + (known.get(figure) or self._figure(figure)) for figure, x, y in figures]
        )

    def image_names(self, figures: list[Placed]) -> list[str]:
        """Of the images in figures that have been painted, each once."""
        if not self._images:
            return []
        names = (self._images[image.picture] for figure, _, _ in figures for image in figure.images)
        return list(dict.fromkeys(names))

    def _figure(self, figure: Figure) -> str:
        code = self._figures[figure] = " ".join([*map(self._shape, figure.shapes), "Q\n"])
        return code

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Image):
            return self._image(shape)
        return self._text(shape) if isinstance(shape, Text) else _path(shape)

    def _image(self, image: Image) -> str:
        if image.picture not in self._images:
            self._images[image.picture] = embed(self._document, image.picture, f"I{len(self._images)}")
        box, name = image.box, self._images[image.picture]
        return f"q {box.width:.2f} 0 0 {-box.height:.2f} {box.x:.2f} {box.bottom:.2f} cm /{name} Do Q"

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
                    codes.append(code)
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
