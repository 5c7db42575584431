"""The paged preview, and the editor's answer to a request."""

from dataclasses import dataclass
from html import escape
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django_htmx.http import reswap

from generators.printing import Document, to_svg
from generators.printing.images import Emoji, Photo
from generators.printing.output.svg import Svg
from puzzlesite.editor.forms import EditorForm
from puzzlesite.web.fields import number_or
from puzzlesite.web.requests import Request


@dataclass(frozen=True)
class Preview:
    document: Document
    svg: Svg
    number: int

    @property
    def options(self) -> str:
        # A template loop over 2,000 pages would take longer than all the rest of a preview.
        labels = escape("\n".join(self.document.labels)).split("\n")
        options = [f'<option value="{number}">{label}</option>' for number, label in enumerate(labels, 1)]
        options[self.number - 1] = options[self.number - 1].replace(">", " selected>", 1)
        return mark_safe("".join(options))

    @property
    def previous(self) -> int:
        return self.number - 1 or len(self.document.labels)

    @property
    def next(self) -> int:
        return self.number % len(self.document.labels) + 1


def preview_of(document: Document, number: int) -> Preview:
    number = min(number, len(document.labels))
    return Preview(document, to_svg(document, [number - 1], address=picture_address), number)


def editor_response(request: Request, app: str, form: EditorForm, context: dict[str, Any]) -> HttpResponse:
    """The whole editor, or for htmx only what can change. No control is replaced, so the cursor stays put."""
    fragment = bool(request.htmx)
    template = f"{app}/{'update' if fragment else 'editor'}.html"
    status = 422 if form.errors else 200
    shared = {
        "form": form,
        "oob": fragment,
        "posted": request.method == "POST",
        "url": reverse(f"{app}:editor"),
    }
    response = render(request, template, context | shared, status=status)
    if fragment and form.errors:  # The last good page stays, dimmed.
        reswap(response, "none")
    return response


def page_asked_for(request: Request) -> int:
    data = request.POST or request.GET
    return number_or(1, data.get("turn_to") or data.get("page"), range(1, 100_000))


def picture_address(picture: Emoji | Photo) -> str:
    if isinstance(picture, Photo):
        return reverse("pictures:photo", args=[picture.code])
    return reverse("pictures:emoji", args=picture)
