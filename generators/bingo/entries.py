"""A list's entries and clues, without duplicates and within the limits."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import regex

from generators.bingo.illustrated import MAX_PICTURES, picture_codes
from generators.bingo.lines import as_lines, pairs_typed
from generators.bingo.tables import Pair
from generators.refusal import Refusal
from generators.text import counted, listed, require_readable, shortened

MAX_ENTRIES = 1000
MAX_ENTRY_LENGTH = 120
MAX_CLUE_LENGTH = 300
# Above the longest allowed list with all its clues.
MAX_LIST_LENGTH = 450_000

_ONE_LETTER = regex.compile(r"\X")


@dataclass(frozen=True)
class EntryList:
    """`clues` is empty, or has one item for each entry, blank where that entry has no clue."""

    entries: tuple[str, ...]
    notices: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()

    @property
    def pairs(self) -> list[Pair]:
        return list(zip(self.entries, self.clues or [""] * len(self.entries), strict=True))

    @property
    def text(self) -> str:
        return as_lines(self.pairs)


def read_entries(text: str, *, keep_case: bool = False) -> EntryList:
    """One entry a line, with any clue after " | " or a tab; tidied, and without markers or duplicates."""
    notices: list[str] = []
    return gather(read_pairs(text, notices), notices, keep_case=keep_case)


def read_pairs(text: str, notices: list[str]) -> list[Pair]:
    require_usable(text)
    return pairs_typed(text, notices)


def require_usable(text: str) -> None:
    if len(text) > MAX_LIST_LENGTH:
        raise Refusal(
            "words",
            f"This list is too long: it has {len(text):,} characters, and the limit is "
            f"{MAX_LIST_LENGTH:,} ({MAX_ENTRIES:,} words).",
        )
    require_readable("words", "The list", text)


def gather(pairs: Iterable[Pair], notices: Sequence[str] = (), *, keep_case: bool = False) -> EntryList:
    first: dict[str, Pair] = {}
    dropped, clashes = [], []
    for square, clue in pairs:
        likeness = square if keep_case else _likeness(square)
        if likeness in first:
            kept, kept_clue = first[likeness]
            if clue and kept_clue and clue != kept_clue:
                clashes.append(
                    f"Two clues have the answer “{shortened(kept)}”: “{shortened(kept_clue, 60)}” is used, and "
                    f"“{shortened(clue, 60)}” is left out"
                )
            else:
                dropped.append(square)
            square, clue = kept, kept_clue or clue
        first[likeness] = square, clue
    entries, clues = (tuple(pair[side] for pair in first.values()) for side in (0, 1))
    require_within_limits(entries, clues)
    said = [*notices, *clashes[:10]]
    if len(clashes) > 10:
        said.append(f"{counted(len(clashes) - 10, 'more clue')} left out for the same reason")
    if dropped:
        said.append(f"Dropped {counted(len(dropped), 'duplicate')}: {listed(dropped)}")
    if shared := [clue for clue, times in Counter(clues).items() if clue and times > 1]:
        said.append(f"More than one answer has the same clue: {listed(shared)}")
    return EntryList(entries, tuple(said), clues if any(clues) else ())


def swapped(pairs: Sequence[Pair]) -> list[Pair]:
    """Clues on the cards, and answers as the clues."""
    if bare := [square for square, clue in pairs if not clue]:
        raise Refusal(
            "words",
            f"To swap sides, every line needs a clue after “ | ”. These have none: {listed(bare, 5)}.",
        )
    return [(clue, square) for square, clue in pairs]


def require_within_limits(entries: Sequence[str], clues: Sequence[str]) -> None:
    if not entries:
        raise Refusal("words", "The list is empty: type or paste your words, one on each line.")
    if len(entries) > MAX_ENTRIES:
        raise Refusal("words", f"A list can have up to {MAX_ENTRIES:,} words, and this has {len(entries):,}.")
    if (pictures := len(picture_codes([*entries, *clues]))) > MAX_PICTURES:
        raise Refusal(
            "words", f"A set can have up to {MAX_PICTURES} of your own pictures, and this has {pictures}."
        )
    for what, texts, limit in (("A square", entries, MAX_ENTRY_LENGTH), ("A clue", clues, MAX_CLUE_LENGTH)):
        if len(longest := max(texts, key=len, default="")) > limit:
            raise Refusal(
                "words",
                f"{what} holds up to {limit} characters, and “{shortened(longest)}” has {len(longest):,}.",
            )


def case_matters(entries: Sequence[str]) -> bool:
    """Whether reading these entries again needs `keep_case` to keep them all."""
    return len({_likeness(entry) for entry in entries}) < len(entries)


def _likeness(entry: str) -> str:
    # A and a are separate squares in letter bingo. casefold() would make Maße the same as Masse.
    return entry if len(entry) < 5 and _ONE_LETTER.fullmatch(entry) else entry.lower()
