"""The editor, opened afresh or from a share link."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from generators.bingo import first_winners, forecast, planned_calls, read_entries
from generators.languages import LANGUAGES
from generators.printing import print_check
from generators.refusal import Refusal
from generators.rng import fresh_seed
from generators.text import tidy
from puzzlesite.accounts.access import signed_in
from puzzlesite.bingo.documents import preview_document
from puzzlesite.bingo.forms import BingoForm
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.bingo.new_words import form_data_for_list, with_new_words
from puzzlesite.editor import paper
from puzzlesite.editor.preview import editor_response, page_asked_for, preview_of
from puzzlesite.lists.export import csv_download
from puzzlesite.lists.finding import find_list
from puzzlesite.lists.models import OwnList
from puzzlesite.lists.tool_forms import ListTools
from puzzlesite.lists.tools import use_tool
from puzzlesite.web import limits
from puzzlesite.web.links import public_link
from puzzlesite.web.requests import Request

# The buttons that store the draw and leave the editor, and where each goes.
_DESTINATIONS = {
    "download": "bingo:download",
    "print": "bingo:print",
    "save": "bingo:save",
    "call": "games:start",
}
_FRAGMENTS = {"ideas": "lists/ideas.html", "find": "lists/found_lists.html"}


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request", "Accept-Language", "Cookie")
def editor(request: Request) -> HttpResponse:
    if request.method != "POST":
        return _open(request)
    action, data, tools = request.POST.get("action", ""), request.POST.dict(), ListTools.of(request)
    if action == "shuffle":
        data["seed"] = fresh_seed()
    if new_words := use_tool(request, tools, action):
        data = with_new_words(data, new_words)
    if action in _FRAGMENTS and request.htmx:
        return render(request, _FRAGMENTS[action], {"tools": tools})
    form = BingoForm(data, signed_in=request.user.is_authenticated)
    if action == "forecast":
        return _forecast(request, form)
    if action in ("export", "keep-list") and (response := _export_or_keep_list(request, form, action)):
        return response
    if tools.used or not form.is_valid():
        return _show(request, form, tools=tools)
    return _act(request, form, action)


def _open(request: Request) -> HttpResponse:
    data = BingoForm().initial_data() | {
        "seed": fresh_seed(),
        "spare_seed": fresh_seed(),
        "paper": paper.usual_paper(request),
    }
    slug = request.GET.get("theme", "")
    if slug:
        data |= form_data_for_list(find_list(request, slug))
    adding = slug if "add" in request.GET else ""
    return _show(
        request,
        BingoForm(data),
        restores_draft=adding or not (slug or "afresh" in request.GET),
        adding=adding,
    )


def _forecast(request: Request, form: BingoForm) -> HttpResponse:
    if not form.is_valid():
        return HttpResponse()
    limits.spend(request, "press")
    recipe, cards = form.draw.recipe, form.draw.cards()
    expected = forecast(recipe, cards)
    in_play = [card for card in cards if card.number not in recipe.absent]
    planned = first_winners(in_play, planned_calls(recipe), recipe.pattern).call if form.plan else 0
    calls = {"early": expected.early, "late": expected.late, "planned": planned}
    minutes = {name: call * form.seconds / 60 for name, call in calls.items()}
    return render(
        request,
        "bingo/forecast.html",
        {"forecast": expected, "planned": planned, "minutes": minutes, "pace": form.seconds},
    )


def _export_or_keep_list(request: Request, form: BingoForm, action: str) -> HttpResponse | None:
    """Exports or keeps the list, even one too short for cards. None means that the editor must show why not."""
    try:
        words = read_entries(form.data.get("words", ""), keep_case=bool(form.data.get("keep_case")))
    except Refusal:
        return None
    name = tidy(form.data.get("title", "")[:80]) or gettext("My list")
    if action == "export":
        return csv_download(words, name)
    if not (teacher := signed_in(request)):
        return None
    language = form.data["language"] if form.data.get("language") in LANGUAGES else ""
    return redirect(OwnList.objects.create(owner=teacher, name=name, pairs=words.pairs, language=language))


def _act(request: Request, form: BingoForm, action: str) -> HttpResponse:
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
        paper.remember_paper(response, form.draw.look.paper)
    return response


@require_safe
@vary_on_headers("HX-Request")
def shared(request: Request, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    teacher = signed_in(request)
    form = BingoForm(BingoForm.data_for(draw) | {"spare_seed": fresh_seed()})
    return _show(request, form, kept=teacher and ClassSet.holding(draw, teacher))


def _show(request: Request, form: BingoForm, **context: Any) -> HttpResponse:
    context.setdefault("tools", ListTools.of(request))
    if form.is_valid():
        draw = form.draw
        context |= {"recipe": draw.recipe, "check": print_check(draw.recipe, draw.look, draw.photos)}
        page = page_asked_for(request)
        context["preview"] = preview_of(preview_document(request, form.draw, page), page)
    return editor_response(request, "bingo", form, context)
