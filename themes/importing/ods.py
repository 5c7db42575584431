"""OpenDocument spreadsheets, through lxml. The file holds each cell's text as it was shown."""

import zipfile
from functools import partial
from typing import Any

from lxml import etree

from themes.importing.sheets import MAX_COLUMNS, MAX_ROWS, NO_SAVED_VALUE, Contents, Sheet

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{space}:1.0}}" for space in ("office", "table", "text", "style")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


def sheets(name: str, archive: zipfile.ZipFile) -> list[Sheet]:
    content = etree.fromstring(archive.read("content.xml"), etree.XMLParser(resolve_entities=False))
    etree.strip_elements(content, f"{_OFFICE}annotation", with_tail=False)
    for gap in content.iter(f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        gap.text = " "
    hidden_styles = {
        properties.getparent().get(f"{_STYLE}name")
        for properties in content.iter(f"{_STYLE}table-properties")
        if properties.get(f"{_TABLE}display") == "false"
    }
    return [
        Sheet(table.get(f"{_TABLE}name", ""), partial(_contents, name, table))
        for table in content.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
        if table.get(f"{_TABLE}style-name") not in hidden_styles
    ]


def _contents(name: str, table: Any) -> Contents:
    contents = Contents(name, hidden_columns=_hidden_columns(table))
    for row in table.iter(f"{_TABLE}table-row"):
        texts: list[str] = []
        for cell in row.iterchildren(f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"):
            texts += [_text(cell, contents)] * _repeats(cell, "columns", MAX_COLUMNS - len(texts))
        texts = texts if any(texts) else []
        hidden = bool(texts) and _is_hidden(row)
        # A sheet often ends in one empty row that is repeated a million times.
        for _ in range(_repeats(row, "rows", MAX_ROWS + 1 - len(contents.rows))):
            contents.add(texts, hidden=hidden)
    return contents


def _hidden_columns(table: Any) -> set[int]:
    hidden: list[bool] = []
    for column in table.iter(f"{_TABLE}table-column"):
        hidden += [_is_hidden(column)] * _repeats(column, "columns", MAX_COLUMNS - len(hidden))
    return {place for place, is_hidden in enumerate(hidden) if is_hidden}


def _is_hidden(row_or_column: Any) -> bool:
    return bool(row_or_column.get(f"{_TABLE}visibility", "visible") != "visible")


def _repeats(element: Any, what: str, most: int) -> int:
    return min(int(element.get(f"{_TABLE}number-{what}-repeated", 1)), most)


def _text(cell: Any, contents: Contents) -> str:
    paragraphs = cell.findall(f"{_TEXT}p")
    text = " ".join("".join(paragraph.itertext()) for paragraph in paragraphs)
    kind = cell.get(f"{_OFFICE}value-type")
    if cell.get(f"{_CALC}value-type") == "error":
        contents.errors.add(text)
    if not paragraphs and not kind and cell.get(f"{_TABLE}formula"):
        return NO_SAVED_VALUE
    contents.has_dates = contents.has_dates or kind == "date"
    return text if paragraphs else str(cell.get(f"{_OFFICE}value", ""))
