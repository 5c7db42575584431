from django import template
from django.urls import reverse
from django.utils.html import format_html

from puzzlesite.web.fonts.cuts import as_token, cuts_for

register = template.Library()


@register.simple_block_tag
def fonts_for(
    content: str, element_id: str, bold: bool = False, language: str = "", most_exact: int = 100
) -> str:
    """Goes around an element, and gives it small fonts for whatever in it the alphabets lack."""
    if not (cuts := cuts_for(content, bold, language, most_exact)):
        return content
    address = reverse("fonts:style_sheet", args=[as_token(element_id, cuts)])
    return format_html('<link rel="stylesheet" href="{}">{}', address, content)
