"""From typed or pasted text to squares and their clues."""

import regex

from generators.entries.markers import without_markers
from generators.entries.tables import Pair, is_heading, pairs_in, split_cells
from generators.text import listed, shortened, tidy
from generators.translation import gettext, ngettext

CLUE_MARK = " | "

# A comma that groups thousands is part of its number, unless the whole line is digits and commas.
_COMMA = regex.compile(r"(?<!\b[0-9]{1,3}),|,(?![0-9]{3}\b)|[，、،]")
_ONLY_NUMBERS = regex.compile(r"[0-9]+(?:,[0-9]+){3,},?")
# Word puts a tab after a bullet or number, and that tab starts no clue.
_TAB_AFTER_MARKER = regex.compile(r"^\s*([^\p{L}\p{N}\s]|\(?[0-9]{1,4}[.)])\t+", regex.MULTILINE)
# Text copied from a chat or a notes app comes between ``` lines, or under # headings.
_WRAPPING = regex.compile(r"\A(?:\s*(?:```\w*|#+ .*)\n)+(?!\s*#)|\n```\s*\Z")


def pairs_typed(text: str, notices: list[str]) -> list[Pair]:
    text = without_wrapping(text, notices)
    marks = _TAB_AFTER_MARKER.findall(text)
    one_kind = len({mark if len(mark) == 1 else "number" for mark in marks}) == 1
    if one_kind and 2 * len(marks) > sum("\t" in line for line in text.splitlines()):
        text = _TAB_AFTER_MARKER.sub(r"\1 ", text)
    if any("\t" in line.strip() for line in text.splitlines()):
        return pairs_without_markers(pairs_in(_cells(text), notices), notices)
    if (rows := _two_columns(text)) is not None:
        notices.append(gettext("Every line has two parts, so the second is taken as its clue"))
        return pairs_without_markers(pairs_in(rows, notices), notices)
    lines = _without_blanks([tidy(line) for line in text.splitlines()], notices)
    if len(lines) == 1 and CLUE_MARK not in lines[0]:
        lines = _split_line(lines[0], notices)
    elif len(lines) > 2 and all("," in line and CLUE_MARK not in line for line in lines):
        notices.append(
            gettext("Every line has a comma, which stays in its square; for a clue, write: answer | clue")
        )
    pairs = [split_clue(line) for line in lines]
    if len(pairs) > 2 and _is_title(pairs[0], pairs[1:]):
        notices.append(gettext("Dropped the heading: {line}").format(line=shortened(lines[0])))
        pairs.pop(0)
    return pairs_without_markers(pairs, notices)


def without_wrapping(text: str, notices: list[str]) -> str:
    text = "\n".join(text.splitlines())
    if wrapping := _WRAPPING.findall(text):
        text = _WRAPPING.sub("", text)
        parts = [" ".join(part.split()) for part in wrapping]
        notices.append(gettext("Dropped what was around the list: {parts}").format(parts=listed(parts)))
    return text


def split_clue(line: str) -> Pair:
    # A line that ends in the mark is one whose clue has not been typed yet.
    square, _, clue = (line + " " * (line.endswith(" |") and line.count("|") == 1)).partition(CLUE_MARK)
    return square, clue.strip()


def as_lines(pairs: list[Pair]) -> str:
    return "\n".join(square + (CLUE_MARK + clue if clue else "") for square, clue in pairs)


def pairs_without_markers(pairs: list[Pair], notices: list[str]) -> list[Pair]:
    squares = without_markers([square for square, _ in pairs], notices)
    return [(square, clue) for square, (_, clue) in zip(squares, pairs, strict=True)]


def _cells(text: str) -> list[list[str]]:
    """Tabs typed to line clues up count once; a spreadsheet's rows are all equally long, gaps and all."""
    rows = split_cells(text, "\t")
    if len({len(row) for row in rows if any(row)}) > 1 and not any(map(is_heading, rows[:4])):
        rows = [[cell for cell in row if cell.strip()] for row in rows]
    return [list(split_clue(row[0])) if len(row) == 1 else row for row in rows]


def _two_columns(text: str) -> list[list[str]] | None:
    """Flashcard programs export with a bare semicolon or bar. Only a whole list of those is taken as a table."""
    if CLUE_MARK in text:
        return None
    for separator in ";|":
        rows = split_cells(text, separator) if text.count(separator) > 2 else []
        filled = [row for row in rows if any(row)]
        if (
            len(filled) > 2
            and all(len(row) == 2 for row in filled)
            and any(all(map(str.strip, row)) for row in filled)
        ):
            return rows
    return None


def _is_title(first: Pair, rest: list[Pair]) -> bool:
    """Typed lists seldom have headings, so only what could hardly be a square counts as one."""
    squares = [square for square, _ in rest]
    if first[1]:
        return all(is_heading([cell, cell]) for cell in first) and first[0][0].isupper()
    if first[0].endswith(":") and not any(square.endswith(":") for square in squares):
        return True
    if (
        is_heading(first)
        and first[0][0].isupper()
        and 2 * sum(s[0].isupper() for s in squares) < len(squares)
    ):
        return True
    return (
        without_markers(squares, []) != squares and without_markers([first[0], *squares], [])[0] == first[0]
    )


def _without_blanks(lines: list[str], notices: list[str]) -> list[str]:
    # Blank lines after the last entry are only where the cursor is waiting.
    last = max((number for number, line in enumerate(lines) if line), default=0)
    if blank := [str(number) for number, line in enumerate(lines[:last], 1) if not line]:
        notices.append(
            ngettext(
                "Dropped {count:,} blank line: line {lines}",
                "Dropped {count:,} blank lines: lines {lines}",
                len(blank),
            ).format(count=len(blank), lines=listed(blank))
        )
    return [line for line in lines if line]


def _split_line(line: str, notices: list[str]) -> list[str]:
    if ";" in line:
        parts = line.split(";")
        notice = gettext("The list was on one line, so it was split at its semicolons")
    else:
        parts = line.split(",") if _ONLY_NUMBERS.fullmatch(line) else _COMMA.split(line)
        notice = gettext("The list was on one line, so it was split at its commas")
    parts = [part.strip() for part in parts if part.strip()]
    if len(parts) < 2:
        return [line]
    notices.append(notice)
    return parts
