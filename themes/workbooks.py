"""The cells of an Excel workbook, as they look on screen."""

import datetime
import io
import re
import warnings
import zipfile
from fractions import Fraction
from typing import Any

import openpyxl
from django.utils.translation import gettext

from generators.refusal import Refusal

MAX_UNPACKED_BYTES = 50_000_000
_MOST_ROWS = 5000
_MOST_COLUMNS = 100
_MOST_SHEETS = 20
_SHORTEST_LIST = 8

# openpyxl remarks on every feature that it skips, and only the cells matter here.
warnings.filterwarnings("ignore", module="openpyxl")


def workbook_cells(name: str, data: bytes, notices: list[str]) -> list[list[str]]:
    try:
        _require_a_small_workbook(name, data)
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        cells, title = _best_sheet(name, sorted(sheets, key=lambda sheet: sheet is not book.active), notices)
    except Refusal:
        raise
    except Exception as error:  # The zip, XML and cell readers each fail in their own way.
        raise broken(name) from error
    if len(sheets) > 1:
        notices.append(
            gettext("The workbook has {count} sheets, and only “{title}” was read").format(
                count=len(sheets), title=title
            )
        )
    return cells


def broken(name: str) -> Refusal:
    return Refusal(
        "words", gettext("{name} is a broken workbook: open it and save it again.").format(name=name)
    )


def _best_sheet(name: str, sheets: list[Any], notices: list[str]) -> tuple[list[list[str]], str]:
    """The sheet that was open, unless it is only a cover or notes: then the first that could fill a card."""
    read = []
    for sheet in sheets[:_MOST_SHEETS]:
        remarks: list[str] = []
        cells = _cells(name, sheet, remarks)
        read.append((sum(map(any, cells)), cells, sheet.title, remarks))
        if read[-1][0] >= _SHORTEST_LIST:
            break
    _, cells, title, remarks = max(read, key=lambda found: found[0])
    notices += remarks
    return cells, title


def _require_a_small_workbook(name: str, data: bytes) -> None:
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    if not any(part.filename.startswith("xl/") for part in parts):
        raise Refusal(
            "words",
            gettext(
                "{name} is not an Excel workbook: save the list as .txt, .csv or .xlsx, or paste it."
            ).format(name=name),
        )
    if (size := sum(part.file_size for part in parts)) > MAX_UNPACKED_BYTES:
        raise Refusal(
            "words",
            gettext("A workbook can be up to 50 MB once unpacked, and {name} is {size:,.0f} MB.").format(
                name=name, size=size / 1000000.0
            ),
        )


def _cells(name: str, sheet: Any, notices: list[str]) -> list[list[str]]:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would hide rows.
    rows, dates = [], False
    for row in sheet.iter_rows(max_row=_MOST_ROWS + 1):
        rows.append([_shown(cell.value, cell.number_format or "") for cell in row[:_MOST_COLUMNS]])
        dates = dates or any(isinstance(cell.value, datetime.date) for cell in row)
    if len(rows) > _MOST_ROWS and any(rows[-1]):
        raise Refusal(
            "words",
            gettext("{name} has more than {limit:,} rows, and a list can have 1,000 words.").format(
                name=name, limit=_MOST_ROWS
            ),
        )
    if dates:
        notices.append(
            gettext("Some cells hold dates; if Excel made them from fractions such as 1/2, retype those")
        )
    return rows


def _shown(value: object, style: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, style.partition(";")[0])
    if isinstance(value, datetime.date):
        return f"{value.day} {value:%B}" + f" {value.year}" * ("y" in style)
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M}"
    return "" if value is None else str(value)


def _number(value: float, style: str) -> str:
    if "?/" in style:
        whole, part = divmod(abs(Fraction(value).limit_denominator(999)), 1)
        return "-" * (value < 0) + (" ".join(str(piece) for piece in (whole, part) if piece) or "0")
    plain = re.sub(r"\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].", lambda found: found[1] or "", style)
    digits = re.search(r"([#,]*)(0+)(?:\.(0+))?", plain)
    if not digits:
        return f"{value:.15g}"
    grouping, places = "," * ("," in digits[1]), len(digits[3] or "")
    text = f"{abs(value) * (100 if '%' in plain else 1):{grouping}.{places}f}".zfill(len(digits[2]))
    before, after = (re.sub(r'["\\#]', "", side) for side in (plain[: digits.start()], plain[digits.end() :]))
    return f"{'-' * (value < 0)}{before}{text}{after}".strip()
