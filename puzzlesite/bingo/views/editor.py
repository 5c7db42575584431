"""The editor, opened afresh or from a share link."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from generators.bingo import first_winners, forecast, planned_calls, read_entries
from generators.languages import LANGUAGES
from generators.printing import print_check, to_pdf
from generators.refusal import Refusal
from generators.rng import fresh_seed
from generators.text import tidy
from puzzlesite.accounts.access import saves_once, signed_in, teacher_of
from puzzlesite.bingo.documents import draw_order, preview_document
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
from puzzlesite.saved.access import owned
from puzzlesite.web import limits
from puzzlesite.web.downloads import attachment, file_name
from puzzlesite.web.fields import uuid_or_none
from puzzlesite.web.links import public_link
from puzzlesite.web.requests import Request

# The buttons that store the draw and leave the editor, and where each goes.
_DESTINATIONS = {
    "download": "bingo:download",
    "print": "bingo:print",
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
    language = form.data["language"] if form.data.get("language") in LANGUAGES else ""
    return _keep_list(request, OwnList(name=name, pairs=words.pairs, language=language))


@saves_once
def _keep_list(request: Request, item: OwnList) -> HttpResponse:
    item.owner = teacher_of(request)
    item.save()
    return redirect(item)


def _act(request: Request, form: BingoForm, action: str) -> HttpResponse:
    action, _, class_id = action.partition(":")
    if action in (*_DESTINATIONS, "share", "save"):
        limits.spend(request)
        form.draw.keep()
    if action in ("download", "print") and form.pupils.names:
        response = _named_paper(request, form, action)
    elif action == "save":
        response = _to_saving(form, class_id)
    elif action in _DESTINATIONS:
        # A game starts only on a POST, so that one is passed along whole.
        response = redirect(_DESTINATIONS[action], form.draw.code, preserve_request=action == "call")
    elif action == "share":
        response = _show(request, form, link=public_link(request, form.draw.get_absolute_url()))
    else:
        response = _show(request, form)
    # A colleague's link on other paper says nothing about this teacher's printer.
    if not form.opened or form.opened.look.paper != form.draw.look.paper:
        paper.remember_paper(response, form.draw.look.paper)
    return response


def _named_paper(request: Request, form: BingoForm, action: str) -> HttpResponse:
    """Built here and now, never as a print job, so that the names are not stored even for a moment."""
    order = replace(draw_order(request, form.draw), names=form.names_on_cards)
    if action == "print":
        return paper.print_page(request, order.document(), back=reverse("bingo:editor"))
    limits.spend(request, cards=order.count)
    return attachment(to_pdf(order.document()), file_name(order.look.heading, order.recipe.set_code))


def _to_saving(form: BingoForm, class_id: str) -> HttpResponse:
    asked = {"from": uuid_or_none(form.cleaned_data["saved_set"]), "class": uuid_or_none(class_id)}
    address = reverse(
        "bingo:save", args=[form.draw.code], query={name: id for name, id in asked.items() if id}
    )
    # Names go along in the request's body, never in an address.
    return redirect(address, preserve_request=bool(form.pupils.names))


@owned(ClassSet, "GET")
def edit_set(request: Request, item: ClassSet) -> HttpResponse:
    data = BingoForm.data_for(item.draw) | {"spare_seed": fresh_seed(), "saved_set": str(item.id)}
    return _show(request, BingoForm(data, signed_in=True), kept=[item] if item.handouts.exists() else [])


@require_safe
@vary_on_headers("HX-Request")
def shared(request: Request, code: str) -> HttpResponse:
    draw = get_object_or_404(Draw, code=code)
    teacher = signed_in(request)
    form = BingoForm(BingoForm.data_for(draw) | {"spare_seed": fresh_seed()})
    kept = (
        [item for item in ClassSet.with_cards_of(draw, teacher) if item.handouts.exists()] if teacher else []
    )
    return _show(request, form, kept=kept)


def _show(request: Request, form: BingoForm, **context: Any) -> HttpResponse:
    context.setdefault("tools", ListTools.of(request))
    if teacher := signed_in(request):
        context["classes"] = teacher.classes.filter(archived=None)
    if form.is_valid():
        draw = form.draw
        context |= {"recipe": draw.recipe, "check": print_check(draw.recipe, draw.look, draw.photos)}
        page = page_asked_for(request)
        context["preview"] = preview_of(preview_document(request, form.draw, page, form.names_on_cards), page)
    return editor_response(request, "bingo", form, context)
