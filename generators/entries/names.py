"""Pupils' names, as a teacher types them."""

from generators.entries.markers import without_markers
from generators.refusal import Refusal, require_length
from generators.text import require_readable, shortened, tidy
from generators.translation import gettext

MAX_NAME_LENGTH = 60
MAX_NAMES = 2000


def read_names(text: str) -> list[str]:
    """Line N names card N, so blank lines and two pupils with one name are both kept."""
    require_length("names", gettext("The list of names"), text, MAX_NAMES * (MAX_NAME_LENGTH + 10))
    require_readable("names", gettext("The list of names"), text)
    lines = [tidy(line) for line in text.rstrip().splitlines()]
    named = iter(without_markers([line for line in lines if line], []))
    names = [line and next(named) for line in lines]
    if len(names) > MAX_NAMES:
        message = gettext("A set has up to {limit:,} cards, and here are {count:,} names.")
        raise Refusal("names", message.format(limit=MAX_NAMES, count=len(names)))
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
