"""Adding pages to a ReportLab document.

ReportLab's Canvas builds and formats four dictionaries for every page, which takes longer than dealing and
drawing its cards. Here a page is written out directly, and ReportLab numbers and indexes it.
"""

import zlib
from collections.abc import Iterable

from reportlab.pdfbase import pdfdoc


class Pages:
    """The pages of one document, all of one size. Each may use any font in the document."""

    def __init__(self, document: pdfdoc.PDFDocument, width: float, height: float) -> None:
        self._document = document
        self._fonts = self._reference(document.idToObject[pdfdoc.BasicFonts])
        parent = self._reference(document.Pages)  # type: ignore[attr-defined]  # Missing from the stubs.
        self._common = f"/Type /Page /Parent {parent} /MediaBox [0 0 {width:g} {height:g}]"

    def add(self, operators: str, image_names: Iterable[str]) -> None:
        """A page must list the images that it draws."""
        # zlib's usual level is several times slower, for a file barely smaller.
        packed = zlib.compress(operators.encode(), 1)
        stream = b"<< /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream" % (len(packed), packed)
        contents = self._reference(_Written(stream))
        resources = f"/Font {self._fonts}"
        if images := [f"/{name} {self._reference(self._document.idToObject[name])}" for name in image_names]:
            resources += f" /XObject << {' '.join(images)} >>"
        page = f"<< {self._common} /Contents {contents} /Resources << {resources} >> >>"
        self._document.addPage(_Written(page.encode()))

    def _reference(self, item: pdfdoc.PDFObject) -> str:
        return str(self._document.Reference(item).format(self._document).decode())


class _Written(pdfdoc.PDFObject):
    """An object that is already in PDF's syntax."""

    def __init__(self, content: bytes) -> None:
        self._content = content

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        return self._content
