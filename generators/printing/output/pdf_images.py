"""Embedding each picture once. ReportLab's drawImage would decode a JPEG to name it, and has no JPEG with a mask."""

from reportlab.pdfbase import pdfdoc

from generators.printing.images import Emoji, Photo, emoji_jpeg_and_mask


def embed(document: pdfdoc.PDFDocument, picture: Emoji | Photo, name: str) -> str:
    """Adds the picture, and returns the name by which a page draws it."""
    if isinstance(picture, Photo):
        image = _image(
            picture.jpeg(), picture.width, picture.height, ColorSpace="/DeviceRGB", Filter="/DCTDecode"
        )
    else:
        (jpeg, alpha), side = emoji_jpeg_and_mask(picture), picture.pixels
        mask = _image(alpha, side, side, ColorSpace="/DeviceGray")
        image = _image(jpeg, side, side, ColorSpace="/DeviceRGB", Filter="/DCTDecode", SMask=mask)
    inner_name = str(document.getXObjectName(name))
    document.Reference(image, inner_name)
    return inner_name


def _image(content: bytes, width: int, height: int, **items: object) -> pdfdoc.PDFStream:
    common = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": width,
        "Height": height,
        "BitsPerComponent": 8,
    }
    # ReportLab compresses only a stream that names no filter of its own.
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(common | items), content, [pdfdoc.PDFZCompress])
