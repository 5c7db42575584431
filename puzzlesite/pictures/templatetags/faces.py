from django import template
from django.urls import reverse
from django.utils.html import format_html

from generators.entries.faces import Face

register = template.Library()


@register.filter
def as_html(face: Face | None) -> str:
    if not face:
        return ""
    if face.photo:
        address, described = (
            reverse("pictures:photo", args=[face.photo]),
            "" if face.words else face.alternative_text,
        )
        return format_html('<img class="photo" src="{}" alt="{}">{}', address, described, face.words)
    if face.emoji and face.words:
        return format_html('<b class="emoji">{}</b> {}', face.emoji, face.words)
    return face.text
