"""From the cells of a table to squares and their clues, without titles, headings or row numbers."""

import csv
import io
import itertools
from collections.abc import Sequence

from generators.entries.markers import is_numbering
from generators.refusal import Refusal
from generators.text import listed, shortened, tidy
from generators.translation import gettext, ngettext

Pair = tuple[str, str]

_SQUARE_HEADINGS = frozenset(
    "word,words,term,terms,answer,answers,vocabulary,vocab,keyword,keywords,key word,key words,key term,key terms,"
    "word list,spelling word,spelling words,"
    "vocabulary word,vocabulary words,entry,entries,mot,mots,terme,réponse,vocabulaire,"
    "palabra,palabras,término,respuesta,vocabulario,wort,wörter,begriff,antwort,vokabel".split(",")
)
_CLUE_HEADINGS = frozenset(
    "clue,clues,definition,definitions,question,questions,meaning,meanings,translation,hint,hints,description,"
    "définition,indice,traduction,definición,pista,pregunta,traducción,frage,bedeutung,übersetzung,hinweis".split(
        ","
    )
)
_NUMBER_HEADINGS = frozenset(["#", "no", "no.", "nr", "nr.", "n°", "id"])
# Ordinary words too, so they make a heading only when the whole row is such words.
_OTHER_HEADINGS = _NUMBER_HEADINGS | frozenset(
    "english spanish french german italian español inglés français anglais deutsch englisch front back square name "
    "item number notes example".split()
)
_MOST_TITLE_ROWS = 6


def split_cells(text: str, separator: str) -> list[list[str]]:
    """As a spreadsheet quotes them; or, if the quotes make no sense, as ordinary characters."""
    return quoted_cells(text, separator) or [line.split(separator) for line in text.splitlines()]


def quoted_cells(text: str, separator: str) -> list[list[str]]:
    """Nothing, if the quotes make no sense with this separator."""
    try:
        return list(csv.reader(io.StringIO(text, newline=None), delimiter=separator, strict=True))
    except csv.Error:
        return []


def pairs_in(cells: Sequence[Sequence[str]], notices: list[str]) -> list[Pair]:
    rows = [[tidy(cell) if cell else "" for cell in row] for row in cells]
    rows = list(itertools.dropwhile(lambda row: not any(row), rows))
    rows, heading = _below_heading(rows, notices)
    rows = [row for row in rows if any(row)]
    columns = dict(enumerate(itertools.zip_longest(*rows, fillvalue="")))
    used = [place for place, column in columns.items() if any(column)]
    if len(rows) == 1 and len(used) > 2:
        notices.append(gettext("The list was in one row, so each cell is a square"))
        return [(cell, "") for cell in rows[0] if cell]
    if len(used) > 1 and _numbers_rows(columns[used[0]], heading.get(used[0], "")):
        notices.append(gettext("Left out the first column, which only numbers the rows"))
        used.pop(0)
    if not used:
        return []
    square, *clue = _chosen_columns(used, heading, notices)
    pairs = list(zip(columns[square], columns[clue[0]] if clue else [""] * len(rows), strict=True))
    if orphans := [clue for square, clue in pairs if clue and not square]:
        notices.append(
            ngettext(
                "Dropped {count:,} clue with no answer beside it: {clues}",
                "Dropped {count:,} clues with no answer beside them: {clues}",
                len(orphans),
            ).format(count=len(orphans), clues=listed(orphans))
        )
    return [pair for pair in pairs if pair[0]]


def is_heading(row: Sequence[str]) -> bool:
    cells = [cell for cell in row if cell]
    names = [_name(cell) for cell in cells]
    if len(names) < 2:
        return bool(names) and names[0] in _SQUARE_HEADINGS
    telling = _SQUARE_HEADINGS | _CLUE_HEADINGS
    if names[0] in _NUMBER_HEADINGS - {"no", "id", "#"} or all(
        name in telling | _OTHER_HEADINGS for name in names
    ):
        return True
    return any(name in telling for name in names) and all(
        cell[0].isupper() for cell in cells if cell[0].isalpha()
    )


def _name(cell: str) -> str:
    return cell.lower().rstrip(": ")


def _below_heading(rows: list[list[str]], notices: list[str]) -> tuple[list[list[str]], dict[int, str]]:
    filled = [sum(map(bool, row)) for row in rows]
    wide = 2 * sum(count > 1 for count in filled) > sum(map(bool, filled))
    found = None
    for place, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        could_be = (
            place == 0 or not filled[place - 1] or (filled[place - 1] == 1 and (wide or _title_like(rows[0])))
        )
        if (
            could_be
            and is_heading(row)
            and (found is None or filled[place] > filled[found] or not filled[place - 1])
        ):
            found = place
    start = _title_rows(rows, filled, wide) if found is None else found + 1
    if dropped := [" ".join(filter(None, row)) for row in rows[:start] if any(row)]:
        notices.append(
            ngettext(
                "Dropped {count:,} title or heading row: {rows}",
                "Dropped {count:,} title or heading rows: {rows}",
                len(dropped),
            ).format(count=len(dropped), rows=listed(dropped))
        )
    return rows[start:], {} if found is None else dict(enumerate(map(_name, rows[found])))


def _title_rows(rows: list[list[str]], filled: list[int], wide: bool) -> int:
    """Lone cells above the first gap, unless the list is gappy throughout or they look like the rest of it."""
    gap = filled.index(0) if 0 in filled else 0
    body = "".join("x" if count else " " for count in filled[gap:]).strip()
    if not 0 < gap <= 3 or max(filled[:gap]) > 1 or len(body) < 4 or " " in body:
        return 0
    return gap if wide or _title_like(rows[0]) else 0


def _title_like(row: Sequence[str]) -> bool:
    text = "".join(row)
    return (text[:1].isupper() and " " in text) or text.endswith(":")


def _numbers_rows(column: Sequence[str], heading: str) -> bool:
    numbers = [cell.rstrip(".)") for cell in column]
    if heading in _SQUARE_HEADINGS or not all(number.isdecimal() and len(number) < 6 for number in numbers):
        return False
    return heading in _NUMBER_HEADINGS or (int(numbers[0]) == 1 and is_numbering(list(map(int, numbers))))


def _chosen_columns(used: list[int], heading: dict[int, str], notices: list[str]) -> list[int]:
    """The squares' column, and then the clues' if there is one."""
    if len(used) > 2 and not heading:
        raise Refusal(
            "words",
            gettext(
                "This table has {count} columns, so it is not clear which are squares and which are "
                "clues: head two of them Word and Clue, or delete the others."
            ).format(count=len(used)),
        )
    clue = next((place for place in used if heading.get(place) in _CLUE_HEADINGS), None)
    others = [place for place in used if place != clue] or used
    square = next((place for place in others if heading.get(place) in _SQUARE_HEADINGS), others[0])
    rest = [place for place in used if place != square]
    chosen = [square, *([clue] if clue in rest else rest[:1])]
    if clue is None and rest and (name := heading.get(rest[0])):
        notices.append(gettext("The column “{name}” is taken as the clues").format(name=shortened(name)))
    if unused := [
        heading.get(place) or gettext("column {number}").format(number=place + 1)
        for place in used
        if place not in chosen
    ]:
        notices.append(
            ngettext(
                "Left out {count:,} column: {columns}", "Left out {count:,} columns: {columns}", len(unused)
            ).format(count=len(unused), columns=listed(unused))
        )
    return chosen
