"""The most memory that a newly started site, all in one process, has held by the end of an upload. Linux only.

Give some words to run only the cases whose names have them.
"""

import re
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks import heavy_files
from benchmarks.heavy_files import document, picture, spreadsheet, workbook
from benchmarks.release import RELEASE, released_site
from benchmarks.report import heading, row, verdict
from tests.lists import OCEAN
from tests.servers import Site, Visitor

TARGET = 400_000_000


class Form(NamedTuple):
    address: str
    file_field: str
    other_fields: dict[str, str]


PICTURE = Form("/pictures/", "picture", {})
WORDS = Form("/bingo/", "upload", {"action": "import", "seed": "tide", "cards": "30"})
NAMES = Form("/classes/", "names_file", {"class_name": "3A"})
ACCOUNT = Form("/accounts/load/", "file", {})


class Case(NamedTuple):
    name: str
    form: Form
    file_name: str
    content: Callable[[], bytes]
    at_once: int = 1


def _picture(name: str, kind: str, mode: str, megapixels: int, at_once: int = 1, **options: Any) -> Case:
    content = partial(picture, kind, mode, megapixels, **options)
    return Case(f"{name}, {megapixels} megapixels", PICTURE, f"a.{kind.lower()}", content, at_once)


@cache
def _account_file() -> bytes:
    """As the release writes it, with one set of 2,000 cards. An emoji makes every character take four bytes."""
    with tempfile.TemporaryDirectory() as folder, released_site(Path(folder)) as site:
        teacher = Visitor(site).sign_up("first@example.org")
        link = teacher.draw(numbers="", words="\n".join(OCEAN), grid=5, cards=2000)
        teacher.post(link + "save/", {"name": "Ocean 🐙"}).raise_for_status()
        content: bytes = teacher.get("/accounts/export/").content
    assert b'"classset"' in content
    return content


_RUN = '<w:p><w:r><w:rPr><w:b/><w:i/><w:sz w:val="24"/></w:rPr><w:t>a</w:t></w:r></w:p>'
_STYLE = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"><alignment wrapText="1"/></xf>'
_EMPTY_ROW = "<row>" + '<c s="0"/>' * 1000 + "</row>"
_OPEN_ROW = '<table:table-row table:style-name="a"><table:table-cell/></table:table-row>'
_SHEET = "worksheets/sheet1"
_LISTS: list[tuple[str, str, Callable[[], bytes]]] = [
    ("5 MB of short lines", "a.txt", lambda: "é\n".encode("cp1252") * 2_500_000),
    ("440,000 commas", "a.csv", lambda: b"a,,,,,,,,,\n" * 40_000),
    ("Word, 7 MB of formatting", "a.docx", partial(document, _RUN, 7.1)),
    ("Word, 7 MB of empty paragraphs", "a.docx", partial(document, "<w:p/>", 7.1)),
    ("Word, 19 MB of empty paragraphs", "a.docx", partial(document, "<w:p/>", 19)),
    ("Excel, 8 MB of styles", "a.xlsx", partial(workbook, "styles", "</cellXfs>", _STYLE, 7.9)),
    ("Excel, 8 MB of empty cells", "a.xlsx", partial(workbook, _SHEET, "</sheetData>", _EMPTY_ROW, 7.9)),
    ("Excel, 8 MB in one row", "a.xlsx", partial(workbook, _SHEET, "</row>", '<c s="0"/>', 7.9)),
    ("OpenDocument, 8 MB of rows", "a.ods", partial(spreadsheet, _OPEN_ROW, 7.9)),
]
CASES = [
    _picture("JPEG", "JPEG", "RGB", 12),
    _picture("JPEG", "JPEG", "RGB", 100),
    _picture("CMYK JPEG", "JPEG", "CMYK", 100),
    _picture("Progressive CMYK JPEG", "JPEG", "CMYK", 25, progressive=True),
    _picture("Transparent PNG", "PNG", "RGBA", 25),
    _picture("Animated PNG", "PNG", "RGBA", 25, save_all=True),
    _picture("WebP", "WEBP", "RGB", 13),
    _picture("Transparent WebP", "WEBP", "RGBA", 13),
    _picture("Lossless WebP", "WEBP", "RGB", 13, lossless=True),
    _picture("Animated WebP", "WEBP", "RGB", 13, save_all=True),
    _picture("WebP", "WEBP", "RGB", 100),
    _picture("Six PNGs at once", "PNG", "RGBA", 25, at_once=6),
    _picture("Six WebPs at once", "WEBP", "RGBA", 13, at_once=6),
    Case("WebP of 15 MB, 13 megapixels", PICTURE, "a.webp", heavy_files.noisy_webp),
    *(Case(f"Word list: {name}", WORDS, file_name, content) for name, file_name, content in _LISTS),
    *(Case(f"Class list: {name}", NAMES, file_name, content) for name, file_name, content in _LISTS),
    Case(
        "Account file, full of pictures",
        ACCOUNT,
        "a.json",
        lambda: heavy_files.with_full_pictures(_account_file()),
    ),
    Case(
        "Account file, 99 MB of cards",
        ACCOUNT,
        "a.json",
        lambda: heavy_files.with_item_repeated(_account_file()),
    ),
    Case(
        "Account file, 99 MB of other JSON", ACCOUNT, "a.json", lambda: b"[" + b"[1.5]," * 16_500_000 + b"0]"
    ),
]


def peak(site: Any, case: Case, content: bytes, number: int) -> tuple[int, str]:
    """The bytes held, and whether the file was read or refused."""
    with site:
        teacher = Visitor(site).sign_up(f"teacher{number}@example.org")
        send = partial(
            teacher.post,
            case.form.address,
            case.form.other_fields,
            files={case.form.file_field: (case.file_name, content)},
            timeout=600,
        )
        with ThreadPoolExecutor(case.at_once) as threads:
            replies = list(threads.map(lambda _: send(), range(case.at_once)))
        status = Path(f"/proc/{site.process.pid}/status").read_text()
    if case.form is NAMES and replies[0].status_code == 404:  # The release has no classes.
        return 0, "not offered"
    assert all(reply.status_code in (200, 422) for reply in replies), (replies, site.log.read_text())
    refused = any(reply.status_code == 422 or 'class="error"' in reply.text for reply in replies)
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status)[0]), "refused" if refused else "read"


def main() -> None:
    with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as new:
        sites = released_site(Path(old)), Site(Path(new))
        for site in sites:
            with site:  # A first start compresses the fonts, which is no part of an upload.
                pass
        heading("Memory for an upload", "File", RELEASE, "Today", "Target")
        for number, case in enumerate(CASES):
            if all(word in case.name for word in sys.argv[1:]):
                content = case.content()
                before, after = (peak(site, case, content, number) for site in sites)
                cells = (f"{held / 1e6:,.0f} MB, {outcome}" for held, outcome in (before, after))
                row(
                    case.name,
                    f"{len(content) / 1e6:.1f} MB",
                    *cells,
                    verdict("400 MB", 0 < after[0] < TARGET),
                )


if __name__ == "__main__":
    main()
