"""The two ways to paper: a PDF to download, and pages for the browser's Print."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from generators.printing import Document, to_pdf, to_svg
from generators.printing.look import PAPERS
from puzzlesite import limits
from puzzlesite.pictures.views import address


def file_name(*parts: str, kind: str = "pdf") -> str:
    return f"{slugify(' '.join(parts), allow_unicode=True) or 'puzzlesite'}.{kind}"


def download(content: bytes, name: str, content_type: str = "application/pdf") -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Cache-Control": "private, no-cache",
    }
    return HttpResponse(content, content_type, headers=headers)


def pdf_download(request: HttpRequest, document: Document, name: str) -> HttpResponse:
    limits.spend(request)
    return download(to_pdf(document), name)


def print_page(request: HttpRequest, document: Document, back: str) -> HttpResponse:
    limits.spend(request, cards=len(document.labels))
    size = tuple(sorted((document.width, document.height)))
    paper = next(name for name, upright in PAPERS.items() if upright == size)
    turned = "-landscape" if document.width > document.height else ""
    context = {
        "document": document,
        "svg": to_svg(document, address=address),
        "paper": paper + turned,
        "back": back,
    }
    return render(request, "print.html", context)
