from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext

from generators.bingo.illustrated import split_picture
from generators.printing.squares import Lettering

register = template.Library()


@register.filter
def illustrated(entry: str) -> str:
    """An entry as HTML, with its picture if it has one."""
    code, caption = split_picture(entry)
    if not code:
        emoji, words = Lettering().parts(entry)
        return format_html('<b class="emoji">{}</b> {}', emoji, words) if emoji and words else entry
    address, described = reverse("pictures:photo", args=[code]), "" if caption else gettext("a picture")
    return format_html('<img class="photo" src="{}" alt="{}">{}', address, described, caption)
