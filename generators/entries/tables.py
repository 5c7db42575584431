"""A table of cells, and cutting text into one."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Rows = list[list[str]]

# The separators that spreadsheets write, and that a cell in quotation marks may therefore hold.
CELL_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}


@dataclass(frozen=True)
class Table:
    """Cells as their source gives them, with whatever the source declares about them. Columns count from 0."""

    rows: Rows
    separator: str = "none"
    has_heading: bool | None = None  # None when the source does not say.
    ignored_columns: frozenset[int] = frozenset()
    in_order: bool = False  # The first column is the square and the second its clue, however many follow.
    literal: bool = False  # The cells are finished entries, as in our own export.
    # Texts that stand for no value, such as #N/A, each with the notice that explains it.
    missing: Mapping[str, str] = field(default_factory=dict)


def split_cells(text: str, separator: str) -> Rows:
    """As a spreadsheet quotes them; or, if the quotes make no sense, as ordinary characters."""
    return quoted_cells(text, separator) or [line.split(separator) for line in text.splitlines()]


def quoted_cells(text: str, separator: str) -> Rows:
    """Nothing, if the quotes make no sense with this separator."""
    mark = re.escape(separator)
    # People put a space between a separator and a quoted cell, which programs never do.
    if separator != "\t" and re.search(rf'"{mark} +"|{mark} +"[^"\n{mark}]*{mark}[^"\n]*"', text):
        return _parsed(text, separator, spaced=True) or _parsed(text, separator)
    return _parsed(text, separator)


def row_text(row: Sequence[str]) -> str:
    return " ".join(filter(None, row))


def _parsed(text: str, separator: str, *, spaced: bool = False) -> Rows:
    lines = io.StringIO(text, newline=None)
    try:
        return list(csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=spaced))
    except (csv.Error, ValueError):
        return []
