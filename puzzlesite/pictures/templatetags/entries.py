from django import template
from django.urls import reverse
from django.utils.html import format_html

from generators.bingo.illustrated import split_picture

register = template.Library()


@register.filter
def illustrated(entry: str) -> str:
    """An entry as HTML, with its picture if it has one."""
    code, caption = split_picture(entry)
    if not code:
        return entry
    address, described = reverse("pictures:photo", args=[code]), "" if caption else "a picture"
    return format_html('<img class="photo" src="{}" alt="{}">{}', address, described, caption)
