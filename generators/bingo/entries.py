"""From the text of a list to its entries, saying what was dropped or guessed."""

from dataclasses import dataclass

import regex

from generators.markers import without_markers
from generators.refusal import Refusal
from generators.text import counted, listed, require_readable, shortened, tidy

MAX_ENTRIES = 1000
MAX_ENTRY_LENGTH = 120
# Twice the longest allowed list, leaving room for duplicates and blank lines.
MAX_LIST_LENGTH = 250_000

# A comma that groups thousands is part of its number, unless the whole line is digits and commas.
_COMMA = regex.compile(r"(?<!\b[0-9]{1,3}),|,(?![0-9]{3}\b)|[，、،]")
_ONLY_NUMBERS = regex.compile(r"[0-9]+(?:,[0-9]+){3,},?")


@dataclass(frozen=True)
class EntryList:
    entries: tuple[str, ...]
    notices: tuple[str, ...] = ()


def read_entries(text: str, *, keep_case: bool = False) -> EntryList:
    """One entry a line, tidied, without blank lines, list markers or duplicates."""
    if len(text) > MAX_LIST_LENGTH:
        raise Refusal(
            "words",
            f"This list is too long: it has {len(text):,} characters, and the limit is "
            f"{MAX_LIST_LENGTH:,} ({MAX_ENTRIES:,} words).",
        )
    require_readable("words", "The list", text)
    notices: list[str] = []
    lines = _without_blanks(text.splitlines(), notices)
    if len(lines) == 1:
        lines = _split_line(lines[0], notices)
    entries = _without_duplicates(without_markers(lines, notices), keep_case, notices)
    require_within_limits(entries)
    return EntryList(entries, tuple(notices))


def require_within_limits(entries: tuple[str, ...]) -> None:
    if not entries:
        raise Refusal("words", "The list is empty: type or paste your words, one on each line.")
    if len(entries) > MAX_ENTRIES:
        raise Refusal("words", f"A list can have up to {MAX_ENTRIES:,} words, and this has {len(entries):,}.")
    for entry in entries:
        if len(entry) > MAX_ENTRY_LENGTH:
            raise Refusal(
                "words",
                f"A square holds up to {MAX_ENTRY_LENGTH} characters, "
                f"and “{shortened(entry)}” has {len(entry):,}.",
            )


def case_matters(entries: tuple[str, ...]) -> bool:
    """Whether reading these entries again needs `keep_case` to keep them all."""
    return len({_likeness(entry) for entry in entries}) < len(entries)


def _without_blanks(lines: list[str], notices: list[str]) -> list[str]:
    kept = [(number, line) for number, line in enumerate(lines, 1) if line.strip() and tidy(line)]
    used = {number for number, _ in kept}
    # Blank lines after the last entry are only where the cursor is waiting.
    blank = [str(number) for number in range(1, max(used, default=0)) if number not in used]
    if blank:
        where = "line" if len(blank) == 1 else "lines"
        notices.append(f"Dropped {counted(len(blank), 'blank line')}: {where} {listed(blank)}")
    return [line for _, line in kept]


def _split_line(line: str, notices: list[str]) -> list[str]:
    if "\t" in line.strip():
        parts, name = line.split("\t"), "tabs"
    elif ";" in line:
        parts, name = line.split(";"), "semicolons"
    else:
        parts = line.split(",") if _ONLY_NUMBERS.fullmatch(line.strip()) else _COMMA.split(line)
        name = "commas"
    parts = [part for part in parts if tidy(part)]
    if len(parts) < 2:
        return [line]
    notices.append(f"The list was on one line, so it was split at its {name}")
    return parts


def _without_duplicates(lines: list[str], keep_case: bool, notices: list[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    dropped = []
    for line in lines:
        likeness = line if keep_case else _likeness(line)
        if likeness in first:
            dropped.append(line)
        else:
            first[likeness] = line
    if dropped:
        notices.append(f"Dropped {counted(len(dropped), 'duplicate')}: {listed(dropped)}")
    return tuple(first.values())


def _likeness(entry: str) -> str:
    # A and a are separate squares in letter bingo. casefold() would make Maße the same as Masse.
    return entry if regex.fullmatch(r"\X", entry) else entry.lower()
