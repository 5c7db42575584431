from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from generators.rng import fresh_seed
from puzzlesite import editing, limits, paper
from puzzlesite.bingo.documents import draw_order, preview_document
from puzzlesite.bingo.forms import BingoForm
from puzzlesite.bingo.models import Draw
from puzzlesite.network import public_link
from puzzlesite.printjobs import views as printjobs

# The buttons that store the draw and leave the editor, and where each goes.
_DESTINATIONS = {
    "download": "bingo:download",
    "print": "bingo:print",
    "save": "bingo:save",
    "call": "games:start",
}


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request", "Accept-Language", "Cookie")
def editor(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        fresh = {"seed": fresh_seed(), "spare_seed": fresh_seed(), "paper": editing.usual_paper(request)}
        return _show(request, BingoForm(BingoForm().initial_data() | fresh), restores_draft=True)
    action, data = request.POST.get("action"), request.POST.dict()
    if action == "shuffle":
        data["seed"] = fresh_seed()
    form = BingoForm(data, signed_in=request.user.is_authenticated)
    if not form.is_valid():
        return _show(request, form)
    if action in _DESTINATIONS or action == "share":
        limits.spend(request)
        form.draw.keep()
    if action in _DESTINATIONS:
        # A game starts only on a POST, so that one is passed along whole.
        response: HttpResponse = redirect(
            _DESTINATIONS[action], form.draw.code, preserve_request=action == "call"
        )
    elif action == "share":
        response = _show(request, form, link=public_link(request, form.draw.get_absolute_url()))
    else:
        response = _show(request, form)
    # A colleague's link on other paper says nothing about this teacher's printer.
    if not form.opened or form.opened.look.paper != form.draw.look.paper:
        editing.remember_paper(response, form.draw.look.paper)
    return response


@require_safe
@vary_on_headers("HX-Request")
def shared(request: HttpRequest, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    return _show(request, BingoForm(BingoForm.data_for(draw) | {"spare_seed": fresh_seed()}))


@require_safe
def pdf(request: HttpRequest, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    name = paper.file_name(draw.look.heading, draw.recipe.set_code)
    return printjobs.pdf(request, draw_order(request, draw), name, back=draw.get_absolute_url())


@require_safe
def download(request: HttpRequest, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    file = reverse("bingo:pdf", args=[code])
    return printjobs.progress(request, draw_order(request, draw), file, back=draw.get_absolute_url())


@require_safe
def print_page(request: HttpRequest, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    return paper.print_page(request, draw_order(request, draw).document(), back=draw.get_absolute_url())


def _show(request: HttpRequest, form: BingoForm, **context: Any) -> HttpResponse:
    if form.is_valid():
        context["recipe"] = form.draw.recipe
        page = editing.page_asked_for(request)
        context["preview"] = editing.preview(preview_document(request, form.draw, page), page)
    return editing.show(request, "bingo", form, context)
