from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_http_methods

from generators.entries.names import read_names
from puzzlesite.accounts.access import teacher_of
from puzzlesite.bingo.documents import set_order
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.bingo.set_forms import MoreCardsForm, NamesForm, NewSetForm, ReprintForm
from puzzlesite.editor import paper
from puzzlesite.editor.preview import preview_of
from puzzlesite.printjobs import responses as printjobs
from puzzlesite.printjobs.orders import Order
from puzzlesite.saved.access import View, owned
from puzzlesite.saved.naming import name_and_save
from puzzlesite.web.downloads import file_name
from puzzlesite.web.requests import Request


@login_required
@require_http_methods(["GET", "POST"])
def save(request: Request, code: str) -> HttpResponse:
    draw, teacher = get_object_or_404(Draw, code=code), teacher_of(request)
    item = ClassSet(owner=teacher, name=draw.look.heading)
    item.adopt(draw.recipe, draw.look)
    same = ClassSet.holding(draw, teacher)
    response = name_and_save(request, item, gettext("Save this class set"), NewSetForm, same=same)
    if not item._state.adding:
        _tell_of_new_cards(request, item, len(item.squares) - draw.recipe.cards)
    return response


@owned(ClassSet, "GET")
def class_set(request: Request, item: ClassSet) -> HttpResponse:
    form = ReprintForm(item)
    if "cards" in request.GET:  # Just after adding cards: those are the ones to print.
        form.initial.update(cards=request.GET["cards"], caller_sheet=item.draw.recipe.reorders_calls)
    return _show(request, item, reprint_form=form)


def _reprinting(view: Callable[[Request, ClassSet, Order], HttpResponse]) -> View:
    """Hands the view what the Print form orders, or shows that form again with its message."""

    @wraps(view)
    def ordered(request: Request, item: ClassSet) -> HttpResponse:
        form = ReprintForm(item, request.GET)
        if not form.is_valid():
            return _show(request, item, reprint_form=form)
        return view(request, item, set_order(request, item, form.numbers, **form.look))

    return owned(ClassSet, "GET")(ordered)


@_reprinting
def pdf(request: Request, item: ClassSet, order: Order) -> HttpResponse:
    name = file_name(item.name, item.draw.recipe.set_code)
    return printjobs.pdf(request, order, name, back=item.get_absolute_url())


@_reprinting
def download(request: Request, item: ClassSet, order: Order) -> HttpResponse:
    file = reverse("bingo:set_pdf", args=[item.id], query=request.GET)
    return printjobs.progress(request, order, file, back=item.get_absolute_url())


@_reprinting
def print_page(request: Request, item: ClassSet, order: Order) -> HttpResponse:
    return paper.print_page(request, order.document(), back=item.get_absolute_url())


@owned(ClassSet, "POST")
def names(request: Request, item: ClassSet) -> HttpResponse:
    form = NamesForm(item, request.POST)
    if form.is_valid():
        with form.refusals("names"):
            _change(item, cards=len(form.pupils), pupils=form.pupils)
    if form.errors:
        return _show(request, item, names_form=form)
    named = sum(map(bool, form.pupils))
    messages.success(
        request, ngettext("Saved {count:,} name.", "Saved {count:,} names.", named).format(count=named)
    )
    return _added(request, item, form.count)


@owned(ClassSet, "POST")
def more_cards(request: Request, item: ClassSet) -> HttpResponse:
    form = MoreCardsForm(item, request.POST)
    if form.is_valid():
        with form.refusals("more"):
            _change(item, cards=form.total)
    if form.errors:
        return _show(request, item, more_form=form)
    return _added(request, item, form.before)


@owned(ClassSet, "POST")
def update(request: Request, item: ClassSet) -> HttpResponse:
    draw = Draw.find(request.POST.get("draw", ""))
    if not draw or not draw.deals_like(item.draw):
        raise Http404
    pupils = read_names(request.POST.get("names", ""))  # An empty box leaves the set's names alone.
    _change(item, cards=len(pupils), pupils=pupils or None, like=draw)
    messages.success(request, gettext("Updated “{name}”.").format(name=item.name))
    return _added(request, item, len(item.squares))


@transaction.atomic
def _change(item: ClassSet, cards: int, pupils: list[str] | None = None, like: Draw | None = None) -> None:
    # Read again under a lock, so that a change from another tab cannot take back cards just added.
    fresh = ClassSet.objects.select_for_update().get(id=item.id)
    draw = like or fresh.draw
    fresh.adopt(replace(draw.recipe, cards=max(cards, draw.recipe.cards)), draw.look)
    fresh.pupils = fresh.pupils if pupils is None else pupils
    fresh.save()


def _added(request: Request, item: ClassSet, printed: int) -> HttpResponse:
    """Back to the set, ready to print the cards after `printed`. `item` is still as it was before the change."""
    now = ClassSet.objects.get(id=item.id)
    total = len(now.squares)
    if total <= printed:
        return redirect(item)
    _tell_of_new_cards(request, now, total - len(item.squares))
    new = f"{printed + 1}-{total}" if total > printed + 1 else str(total)
    return redirect(f"{item.get_absolute_url()}?cards={new}")


def _tell_of_new_cards(request: Request, item: ClassSet, count: int) -> None:
    if not count:
        return
    added = ngettext("Added {count:,} card.", "Added {count:,} cards.", count).format(count=count)
    replanned = gettext("The ending is planned afresh, so print the caller sheet again.")
    messages.success(request, f"{added} {replanned}" if item.draw.recipe.reorders_calls else added)


def _show(request: Request, item: ClassSet, **given: Any) -> HttpResponse:
    first_page = range(1, min(item.draw.look.per_page, len(item.squares)) + 1)
    forms = {
        "reprint_form": ReprintForm(item),
        "names_form": NamesForm(item),
        "more_form": MoreCardsForm(item),
    } | given
    context = {
        "item": item,
        "preview": preview_of(set_order(request, item, list(first_page)).document(), 1),
    }
    status = 422 if any(form.errors for form in forms.values()) else 200
    return render(request, "bingo/set.html", context | forms, status=status)
