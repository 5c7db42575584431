from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from generators.rng import fresh_seed
from puzzlesite import editing, paper
from puzzlesite.bingo.documents import draw_document
from puzzlesite.bingo.forms import BingoForm
from puzzlesite.bingo.models import Draw

# The buttons that store the draw and leave the editor, and where each goes.
_DESTINATIONS = {"download": "bingo:pdf", "print": "bingo:print", "save": "bingo:save", "call": "games:start"}


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request", "Accept-Language", "Cookie")
def editor(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        fresh = {"seed": fresh_seed(), "spare_seed": fresh_seed(), "paper": editing.usual_paper(request)}
        return _show(request, BingoForm(BingoForm().initial_data() | fresh), restores_draft=True)
    action, data = request.POST.get("action"), request.POST.dict()
    if action == "shuffle":
        data["seed"] = fresh_seed()
    form = BingoForm(data)
    if not form.is_valid():
        return _show(request, form)
    if action in _DESTINATIONS:
        form.draw.keep()
        # A game starts only on a POST, so that one is passed along whole.
        response: HttpResponse = redirect(
            _DESTINATIONS[action], form.draw.code, preserve_request=action == "call"
        )
    elif action == "share":
        form.draw.keep()
        response = _show(request, form, link=request.build_absolute_uri(form.draw.get_absolute_url()))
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
    return paper.pdf_download(draw_document(request, draw), name)


@require_safe
def print_page(request: HttpRequest, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    return paper.print_page(request, draw_document(request, draw), back=draw.get_absolute_url())


def _show(request: HttpRequest, form: BingoForm, **context: Any) -> HttpResponse:
    if form.is_valid():
        context["recipe"] = form.draw.recipe
        context["preview"] = editing.preview(
            draw_document(request, form.draw), editing.page_asked_for(request)
        )
    return editing.show(request, "bingo", form, context)
