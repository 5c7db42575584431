"""A share link's cards on paper."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_safe

from puzzlesite.bingo.documents import draw_order
from puzzlesite.bingo.models import Draw
from puzzlesite.editor import paper
from puzzlesite.printjobs import responses as printjobs
from puzzlesite.web.downloads import file_name
from puzzlesite.web.requests import Request


@require_safe
def pdf(request: Request, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    name = file_name(draw.look.heading, draw.recipe.set_code)
    return printjobs.pdf(request, draw_order(request, draw), name, back=draw.get_absolute_url())


@require_safe
def download(request: Request, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    file = reverse("bingo:pdf", args=[code])
    return printjobs.progress(request, draw_order(request, draw), file, back=draw.get_absolute_url())


@require_safe
def print_page(request: Request, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    return paper.print_page(request, draw_order(request, draw).document(), back=draw.get_absolute_url())
