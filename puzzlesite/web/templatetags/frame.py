"""Tags and filters that every template has."""

import json
from typing import Any

from django import template

from puzzlesite.register import Editor, kinds

register = template.Library()


@register.simple_tag
def editors() -> list[Editor]:
    return [kind.editor for kind in kinds.values() if kind.editor]


@register.simple_tag
def script_state(**values: Any) -> str:
    """The value of a data-state attribute, which is how a script is given what it needs. See web/state.js."""
    return as_json(values)


@register.filter
def as_json(value: Any) -> str:
    """The same, for a state that a view has put together."""
    return json.dumps(value, default=str, ensure_ascii=False)
