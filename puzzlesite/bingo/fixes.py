"""The buttons beside a warning that put it right in one press. Each is a change that can be undone."""

from django.utils.translation import gettext

from generators.bingo.lengths import GRIDS
from generators.bingo.patterns import PATTERNS, pattern_name
from generators.printing.bingo.look import PER_PAGE
from puzzlesite.editor.changes import FormData, changed


def with_fix(data: FormData, action: str) -> FormData:
    """An action is fix:FIELD:VALUE."""
    field, _, value = action.removeprefix("fix:").partition(":")
    if field == "pattern" and value in PATTERNS:
        said = gettext("The game is now for “{pattern}”.").format(pattern=pattern_name(value))
    elif field == "grid" and value in map(str, GRIDS):
        said = gettext("The grid is now {grid} × {grid}.").format(grid=value)
    elif field == "per_page" and value in map(str, PER_PAGE):
        said = gettext("Cards now print {count} per page.").format(count=value)
    else:
        return data
    return changed(data, data | {field: value}, said)
