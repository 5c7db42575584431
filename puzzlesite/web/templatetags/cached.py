from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag
def include_cached(name: str, **values: object) -> str:
    """Like `include … only`, for a small part that is often drawn alike. The values must be hashable."""
    return _rendered(name, get_language(), **values)


@lru_cache(maxsize=1024)
def _rendered(name: str, language: str, **values: object) -> str:
    return render_to_string(name, values)
