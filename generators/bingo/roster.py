"""Pupils' names and card numbers, as a teacher types them."""

import regex

from generators.bingo.recipe import MAX_CARDS
from generators.markers import without_markers
from generators.refusal import Refusal, require_length
from generators.text import require_readable, shortened, tidy
from generators.translation import gettext

MAX_NAME_LENGTH = 60
_RANGE = regex.compile(r"#?([0-9]{1,9})(?:-([0-9]{1,9}))?")


def read_names(text: str) -> list[str]:
    """Line N names card N, so blank lines and two pupils with one name are both kept."""
    require_length("names", gettext("The list of names"), text, MAX_CARDS * (MAX_NAME_LENGTH + 10))
    require_readable("names", gettext("The list of names"), text)
    lines = [tidy(line) for line in text.rstrip().splitlines()]
    named = iter(without_markers([line for line in lines if line], []))
    names = [line and next(named) for line in lines]
    if len(names) > MAX_CARDS:
        message = gettext("A set has up to {limit:,} cards, and here are {count:,} names.")
        raise Refusal("names", message.format(limit=MAX_CARDS, count=len(names)))
    for name in names:
        if len(name) > MAX_NAME_LENGTH:
            raise Refusal(
                "names",
                gettext(
                    "A name can have up to {limit} characters, and “{name}” has "
                    "{count}: put each name on its own line."
                ).format(limit=MAX_NAME_LENGTH, name=shortened(name), count=len(name)),
            )
    return names


def read_card_numbers(field: str, text: str, count: int) -> list[int]:
    """Numbers and ranges such as "3, 7-9", in order and each once."""
    require_length(field, gettext("The list of cards"), text, 12_000)
    numbers: set[int] = set()
    for piece in regex.findall(r"[^\s,;]+", regex.sub(r" ?(?:[-–—]|to) ?", "-", tidy(text))):
        if not (match := _RANGE.fullmatch(piece)):
            raise Refusal(field, gettext("“{piece}” is not a card number.").format(piece=shortened(piece)))
        low, high = sorted((int(match[1]), int(match[2] or match[1])))
        if low < 1 or high > count:
            raise Refusal(
                field,
                gettext("There is no card {card}: this set has cards 1 to {count:,}.").format(
                    card=high if low else 0, count=count
                ),
            )
        numbers.update(range(low, high + 1))
    return sorted(numbers)
