"""Excel workbooks, through openpyxl."""

import datetime
import io
import re
import warnings
import zipfile
from functools import partial
from typing import Any

import openpyxl
from lxml import etree
from openpyxl.utils.cell import coordinate_to_tuple

from themes.importing.cell_formats import shown
from themes.importing.date_formats import LOCAL_DATE_CODES
from themes.importing.sheets import (
    MAX_COLUMNS,
    MAX_ROWS,
    NO_SAVED_VALUE,
    Contents,
    Sheet,
    require_few_cells,
)

_END_OF_VALUE = re.compile(rb"</(?:\w{1,9}:)?(?:v|is)>")
_END_OF_ROW = re.compile(rb"</(?:\w{1,9}:)?row>")
# openpyxl holds a whole row, at about 1 KB a cell. No spreadsheet program writes one of more than 16,384 cells.
_MOST_TAGS_IN_A_ROW = 150_000
# How a workbook stores a control character, such as the carriage return _x000D_.
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f]|005[Ff])_")

# openpyxl remarks on every feature that it skips, and only the cells matter here.
warnings.filterwarnings("ignore", module="openpyxl")


def sheets(name: str, data: bytes, archive: zipfile.ZipFile) -> list[Sheet]:
    # Counting takes a moment, where parsing a large workbook takes many seconds.
    worksheets = [archive.read(part) for part in archive.namelist() if part.startswith("xl/worksheets/")]
    require_few_cells(name, sum(len(_END_OF_VALUE.findall(xml)) for xml in worksheets))
    if any(
        row.count(b"<") > _MOST_TAGS_IN_A_ROW for xml in worksheets for row in _END_OF_ROW.split(xml)[:-1]
    ):
        raise ValueError("A row is wider than any sheet")
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    return [
        Sheet(sheet.title, partial(_contents, name, sheet), was_open=sheet is book.active)
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    ]


def _contents(name: str, sheet: Any) -> Contents:
    sheet.reset_dimensions()  # Some programs write a wrong size, which would hide rows.
    hidden_rows, hidden_columns, unsaved = _hidden_and_unsaved(sheet)
    contents = Contents(name, hidden_columns=hidden_columns)
    for number, row in enumerate(sheet.iter_rows(max_row=MAX_ROWS + 1), 1):
        texts = [
            NO_SAVED_VALUE if (number, column) in unsaved else _text(cell, contents)
            for column, cell in enumerate(row[:MAX_COLUMNS], 1)
        ]
        contents.add(texts, hidden=number in hidden_rows)
    return contents


def _text(cell: Any, contents: Contents) -> str:
    if (value := cell.value) is None:
        return ""
    if cell.data_type == "e":
        contents.errors.add(value)
    if isinstance(value, str):
        return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), value)
    contents.has_dates = contents.has_dates or isinstance(value, datetime.date)
    return shown(value, LOCAL_DATE_CODES.get(cell.style_array.numFmtId) or cell.number_format or "")


def _hidden_and_unsaved(sheet: Any) -> tuple[set[int], set[int], set[tuple[int, int]]]:
    """Hidden rows, hidden columns and formulas with no value. Streaming, openpyxl tells of none of them."""
    rows, unsaved, number = set(), set(), 0
    columns: set[int] = set()
    with sheet._get_source() as source:
        for _, element in etree.iterparse(source, tag=("{*}row", "{*}col"), resolve_entities=False):
            is_hidden = element.get("hidden") in ("1", "true")
            if element.tag.endswith("col"):
                if is_hidden:
                    first, last = int(element.get("min")), int(element.get("max"))
                    columns.update(range(max(first - 1, 0), min(last, MAX_COLUMNS)))
                continue
            number = int(float(element.get("r", number + 1)))
            if number > MAX_ROWS + 1:
                break
            if is_hidden:
                rows.add(number)
            for cell in (formula.getparent() for formula in element.iter("{*}f")):
                # A formula whose result is empty text has the type "str".
                if not cell.findtext("{*}v") and cell.get("t") not in ("str", "inlineStr") and cell.get("r"):
                    unsaved.add(coordinate_to_tuple(cell.get("r")))
            element.clear()
    return rows, columns, unsaved
