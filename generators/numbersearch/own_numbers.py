"""From a teacher's own list to its numbers."""

import unicodedata

import regex

from generators.entries.markers import without_markers
from generators.refusal import Refusal, require_length
from generators.text import require_readable, shortened, tidy
from generators.translation import gettext

MAX_DIGITS = 8  # A side of the smallest grid.
_MAX_LENGTH = 5000
# A thin or no-break space always groups thousands. A plain one does where neither side could stand alone.
_GROUPING_SPACE = regex.compile(r"(?<=\d)[\xa0\u2009\u202f](?=\d{3}\b)")
_GROUPING_PLAIN_SPACE = regex.compile(r"(?<=(?<![\d,])\d) (?=\d{3}\b)|(?<=(?<![\d,])\d{2,3}) (?=000\b)")
_THOUSANDS = regex.compile(r"\d{1,3}(?:,\d{3})+")


def read_numbers(text: str) -> tuple[str, ...]:
    """Numbers separated by lines, spaces, semicolons or commas. 1,000 is a thousand."""
    require_length("own", gettext("The list"), text, _MAX_LENGTH)
    require_readable("own", gettext("The list"), text)
    lines = list(filter(None, map(tidy, _GROUPING_SPACE.sub(",", text).splitlines())))
    numbers = []
    for line in without_markers(lines, []):
        for piece in regex.split(r"[ ;]+", _GROUPING_PLAIN_SPACE.sub(",", line)):
            numbers += _numbers_in(piece.strip('",'))
    return tuple(numbers)


def _numbers_in(piece: str) -> list[str]:
    joined = piece.replace(",", "")
    parts = [joined] if _THOUSANDS.fullmatch(piece) and len(joined) <= MAX_DIGITS else piece.split(",")
    for part in parts:
        if part and not part.isdecimal():
            raise Refusal(
                "own",
                gettext("“{part}” is not a whole number: use only the digits 0 to 9.").format(
                    part=shortened(part)
                ),
            )
    return ["".join(str(unicodedata.decimal(digit)) for digit in part) for part in parts if part]
