"""The paper that a teacher usually prints on, and pages for the browser's Print."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation.trans_real import parse_accept_lang_header

from generators.printing import Document, to_svg
from generators.printing.look import PAPERS
from puzzlesite.editor.preview import picture_address
from puzzlesite.web import limits
from puzzlesite.web.requests import Request

_PAPER_COOKIE = "paper"
# Where Letter is the everyday size. "419" is Latin America as a whole.
_LETTER_REGIONS = frozenset("419 bz ca cl co cr do gt hn mx ni pa ph pr sv us ve".split())


def usual_paper(request: Request) -> str:
    """The paper chosen last time, or else the one that goes with the browser's language."""
    if (remembered := request.COOKIES.get(_PAPER_COOKIE)) in PAPERS:
        return str(remembered)
    languages = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    language = languages[0][0] if languages else "en"
    return "letter" if language in ("en", "*") or _LETTER_REGIONS & set(language.split("-")[1:]) else "a4"


def remember_paper(response: HttpResponse, paper: str) -> None:
    response.set_cookie(_PAPER_COOKIE, paper, max_age=400 * 24 * 3600, samesite="Lax", httponly=True)


def print_page(request: Request, document: Document, back: str) -> HttpResponse:
    limits.spend(request, cards=len(document.labels))
    size = tuple(sorted((document.width, document.height)))
    paper = next(name for name, upright in PAPERS.items() if upright == size)
    turned = "-landscape" if document.width > document.height else ""
    context = {
        "document": document,
        "svg": to_svg(document, address=picture_address),
        "paper": paper + turned,
        "back": back,
    }
    return render(request, "editor/print.html", context)
