"""A teacher's file, as squares and clues; and a list as a CSV file that reads back the same."""

import csv
import io
from pathlib import Path

import regex
from django.utils.translation import gettext, gettext_noop

from generators.entries.lines import pairs_without_markers, split_clue, without_wrapping
from generators.entries.lists import read_pairs, require_usable
from generators.entries.tables import Pair, pairs_in, quoted_cells, split_cells
from generators.refusal import Refusal
from generators.text import shortened
from themes.decoding import decode
from themes.workbooks import broken, workbook_cells

MAX_FILE_BYTES = 5_000_000

_NOT_A_LIST = {
    b"%PDF": gettext_noop("a PDF"),
    b"\xd0\xcf\x11\xe0": gettext_noop("an old or password-protected Office file"),
    b"{\\rtf": gettext_noop("a rich text document"),
    b"\x89PNG": gettext_noop("a picture"),
    b"\xff\xd8\xff": gettext_noop("a picture"),
    b"GIF8": gettext_noop("a picture"),
    b"RIFF": gettext_noop("a picture or recording"),
}
_SEPARATORS = "\t;,|"
_CUT_QUOTE = regex.compile(r'^[^"]*[\t;,|]"[^"]+$')
_DECIMAL = regex.compile(r"-?[0-9]+,[0-9]+")
# What a spreadsheet would run as a formula, or turn into a number, date or truth value.
_NOT_PLAINLY_TEXT = regex.compile(r"^\P{L}|[0-9]|^(?:true|false)$", regex.IGNORECASE)


def read_path(path: Path) -> bytes:
    try:
        require_small(path.name, path.stat().st_size)
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(
            "words", gettext("Cannot read {path}: {strerror}.").format(path=path, strerror=error.strerror)
        ) from error


def require_small(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refusal(
            "words",
            gettext("A file can be up to 5 MB, and {name} is {size:,.1f} MB.").format(
                name=name, size=size / 1000000.0
            ),
        )


def is_table(name: str, data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") or name.lower().endswith((".csv", ".tsv", ".xlsx"))


def read_file(name: str, data: bytes, notices: list[str], encoding: str = "") -> list[Pair]:
    if not is_table(name, data):
        return read_pairs(file_text(name, data, notices, encoding), notices)
    pairs = pairs_in(file_cells(name, data, notices, encoding), notices)
    if any(_unguarded(cell) != cell for pair in pairs for cell in pair):  # Our own export: already clean.
        return [(_unguarded(square), _unguarded(clue)) for square, clue in pairs]
    return pairs_without_markers(
        [(square, clue) if clue else split_clue(square) for square, clue in pairs], notices
    )


def file_cells(name: str, data: bytes, notices: list[str], encoding: str = "") -> list[list[str]]:
    """The rows of a file for which `is_table` holds."""
    if data.startswith(b"PK\x03\x04"):
        return workbook_cells(name, data, notices)
    text = file_text(name, data, notices, encoding)
    if name.lower().endswith(".xlsx") and "\0" in text:
        raise broken(name)
    require_usable(text)
    return _csv_cells(name, without_wrapping(text, notices))


def file_text(name: str, data: bytes, notices: list[str], encoding: str = "") -> str:
    require_small(name, len(data))
    kind = next((gettext(kind) for start, kind in _NOT_A_LIST.items() if data.startswith(start)), "")
    if kind or data[4:8] == b"ftyp":
        kind = kind or gettext("a picture or video")
        raise Refusal(
            "words",
            gettext("{name} is {kind}: save the list as .txt, .csv or .xlsx.").format(name=name, kind=kind),
        )
    try:
        decoded = decode(data, encoding)
    except LookupError as error:
        message = gettext("There is no text encoding called “{encoding}”: try utf-8, cp1252 or mac-roman.")
        raise Refusal("words", message.format(encoding=shortened(encoding))) from error
    except ValueError as error:
        message = (
            gettext("{name} is not in {encoding}: name another encoding, or none.")
            if encoding
            else gettext("{name} is not readable text: save it as UTF-8.")
        )
        raise Refusal("words", message.format(name=name, encoding=shortened(encoding))) from error
    if decoded.is_legacy and not encoding:
        notice = gettext(
            "The file is not UTF-8, so it was read as {encoding}; if it looks wrong, save it as UTF-8"
        )
        notices.append(notice.format(encoding=decoded.encoding))
    return decoded.text.removeprefix("\ufeff")


def as_csv(pairs: list[Pair]) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    width = 1 + any(clue for _, clue in pairs)
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(["Word", "Clue"][:width])
    writer.writerows([_guarded(cell) for cell in pair[:width]] for pair in pairs)
    return file.getvalue().encode("utf-8-sig")


def _guarded(cell: str) -> str:
    return f"'{cell}" if _NOT_PLAINLY_TEXT.search(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_PLAINLY_TEXT.search(cell[1:]) else cell


def _csv_cells(name: str, text: str) -> list[list[str]]:
    if declared := regex.match(r'"?sep=(.)"?[\r\n]+', text):
        return split_cells(text[declared.end() :], declared[1])
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > 1 and all(_DECIMAL.fullmatch(line) for line in lines):
        raise Refusal(
            "words",
            gettext(
                "In {name}, “{line}” could be one number or two columns: save it as .xlsx, or paste the list."
            ).format(name=name, line=lines[0]),
        )

    def share_split(rows: list[list[str]]) -> float:
        """A quote left inside a cell means that a quoted cell was cut in the wrong place."""
        split = [len(row) > 1 and not any(map(_CUT_QUOTE.search, row)) for row in rows if any(row)]
        return sum(split) / max(1, len(split))

    # On a tie the earlier separator wins, because semicolon and tab files leave their commas unquoted.
    best = max(
        (quoted_cells(text, separator) for separator in _SEPARATORS),
        key=lambda rows: round(share_split(rows), 1),
    )
    return best if share_split(best) > 0.5 else split_cells(text, "\t")
