"""The files within the upload limits that are hardest on memory. Each is made when it is asked for."""

import base64
import hashlib
import io
import json
import random
import zipfile
from functools import cache
from typing import Any

import docx
import openpyxl
from PIL import Image

from generators.entries.faces import PHOTO_CODE_LENGTH


@cache
def picture(kind: str, mode: str, megapixels: float, **options: Any) -> bytes:
    """Four by three, as a phone's photos are. It is plain, so that the largest are still under 15 MB."""
    unit = int((megapixels * 1e6 / 12) ** 0.5)
    image, file = Image.new(mode, (4 * unit, 3 * unit), "#369c" if "A" in mode else "#369"), io.BytesIO()
    image.paste("white", (0, 0, unit, unit))
    if options.get("save_all"):
        options["append_images"] = [image.transpose(Image.Transpose.ROTATE_180)]
    image.save(file, kind, **{"method": 0, "compress_level": 1} | options)
    return file.getvalue()


def noisy_webp() -> bytes:
    """At both limits, of bytes and of pixels."""
    image, file = Image.new("RGBA", (4000, 3250), "#369c"), io.BytesIO()
    image.paste(Image.frombytes("RGBA", (4000, 640), random.Random(1).randbytes(4 * 4000 * 640)))
    image.save(file, "WEBP", lossless=True, method=0, quality=0)
    return file.getvalue()


def _with_more(document: Any, part: str, before: str, markup: str) -> bytes:
    plain, file = io.BytesIO(), io.BytesIO()
    document.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            content = old.read(name)
            if name == part:
                assert before.encode() in content
                content = content.replace(before.encode(), (markup + before).encode(), 1)
            new.writestr(name, content)
    return file.getvalue()


def _repeated(markup: str, megabytes: float) -> str:
    return markup * int(megabytes * 1e6 / len(markup))


def document(markup: str, megabytes: float) -> bytes:
    file = docx.Document()
    file.add_paragraph("Amy")
    return _with_more(file, "word/document.xml", "<w:sectPr", _repeated(markup, megabytes))


def workbook(part: str, before: str, markup: str, megabytes: float) -> bytes:
    book = openpyxl.Workbook()
    book.worksheets[0].append(["Amy"])
    return _with_more(book, f"xl/{part}.xml", before, _repeated(markup, megabytes))


def spreadsheet(markup: str, megabytes: float) -> bytes:
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet><table:table>"
            f"{_repeated(markup, megabytes)}</table:table></office:spreadsheet>"
            "</office:body></office:document-content>",
        )
    return file.getvalue()


def with_full_pictures(account_file: bytes) -> bytes:
    """With 59 MB of them, which is nearly a teacher's quota."""
    pictures: dict[str, str] = {}
    chance, total = random.Random(1), 0
    while total < 58_500_000:
        file = io.BytesIO()
        Image.frombytes("RGB", (800, 800), chance.randbytes(3 * 800 * 800)).save(file, "JPEG", quality=85)
        code = hashlib.sha256(file.getvalue()).hexdigest()[:PHOTO_CODE_LENGTH]
        pictures[code] = base64.b64encode(file.getvalue()).decode()
        total += file.tell()
    return json.dumps(json.loads(account_file) | {"pictures": pictures}, ensure_ascii=False).encode()


def with_item_repeated(account_file: bytes) -> bytes:
    """Up to 99 MB."""
    archive = json.loads(account_file)
    archive["items"] *= 99_000_000 // len(account_file)
    return json.dumps(archive, ensure_ascii=False).encode()
