"""What every puzzle's editor shares: the seed, the look, the remembered paper and the paged preview."""

from dataclasses import dataclass
from html import escape
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy
from django.utils.translation.trans_real import parse_accept_lang_header
from django_htmx.http import reswap

from generators.bingo.entries import MAX_LIST_LENGTH
from generators.printing import Document, Look, to_svg
from generators.printing.look import PAPERS, STYLES
from generators.printing.svg import Svg
from generators.rng import CODE_ALPHABET, read_seed
from puzzlesite.fields import Form, TextField, segmented
from puzzlesite.pictures.views import address

PAPER_NAMES = {"letter": gettext_lazy("Letter"), "a4": gettext_lazy("A4")}
_PAPER_COOKIE = "paper"
# Where Letter is the everyday size. "419" is Latin America as a whole.
_LETTER_REGIONS = frozenset("419 bz ca cl co cr do gt hn mx ni pa ph pr sv us ve".split())


class EditorForm(Form):
    title = TextField(label=gettext_lazy("Title"))
    seed = TextField(
        label=gettext_lazy("Seed"), widget=forms.TextInput({"autocapitalize": "off", "spellcheck": "false"})
    )
    # Stands in while the Seed box is empty, so that the download is still what the preview showed.
    spare_seed = TextField(widget=forms.HiddenInput)
    paper = segmented(gettext_lazy("Paper"), PAPER_NAMES, Look.paper)
    style = segmented(
        gettext_lazy("Colour"),
        {name: gettext_lazy(palette.name) for name, palette in STYLES.items()},
        Look.style,
    )
    name_line = forms.BooleanField(label=gettext_lazy("Name line"), required=False, initial=True)

    notices: tuple[str, ...] = ()
    paste_limit = MAX_LIST_LENGTH
    seed_alphabet = CODE_ALPHABET

    def chosen_seed(self) -> str:
        return read_seed(self.cleaned_data["seed"], self.cleaned_data["spare_seed"])

    def look_values(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("title", "paper", "style", "name_line")}

    def initial_data(self) -> dict[str, Any]:
        """What the browser would send if the form were submitted as it first shows."""
        return {field.name: field.initial for field in self if field.initial is not None}

    @property
    def problems(self) -> list[str]:
        return [str(message) for messages in self.errors.values() for message in messages]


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


def preview(document: Document, number: int) -> Preview:
    number = min(number, len(document.labels))
    return Preview(document, to_svg(document, [number - 1], address=address), number)


def show(request: HttpRequest, app: str, form: EditorForm, context: dict[str, Any]) -> HttpResponse:
    """The whole editor, or for htmx only what can change. No control is replaced, so the cursor stays put."""
    fragment = "HX-Request" in request.headers
    template = f"{app}/{'update' if fragment else 'editor'}.html"
    status = 422 if form.errors else 200
    shared = {"form": form, "oob": fragment, "url": reverse(f"{app}:editor")}
    response = render(request, template, context | shared, status=status)
    if fragment and form.errors:  # The last good page stays, dimmed.
        reswap(response, "none")
    return response


def page_asked_for(request: HttpRequest) -> int:
    data = request.POST or request.GET
    typed = data.get("turn_to") or data.get("page", "")
    return max(1, int(typed)) if typed.isdecimal() and len(typed) < 6 else 1


def usual_paper(request: HttpRequest) -> str:
    """The paper chosen last time, or else the one that goes with the browser's language."""
    if (remembered := request.COOKIES.get(_PAPER_COOKIE)) in PAPERS:
        return str(remembered)
    languages = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    language = languages[0][0] if languages else "en"
    return "letter" if language in ("en", "*") or _LETTER_REGIONS & set(language.split("-")[1:]) else "a4"


def remember_paper(response: HttpResponse, paper: str) -> None:
    response.set_cookie(_PAPER_COOKIE, paper, max_age=400 * 24 * 3600, samesite="Lax", httponly=True)
