from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from generators.text import unaccented
from puzzlesite.accounts.access import teacher_of
from puzzlesite.saved.access import owned
from puzzlesite.saved.forms import NameForm
from puzzlesite.saved.models import KEPT_AFTER_DELETING, Saved, kinds


@login_required
@require_safe
@vary_on_headers("HX-Request")
def saved_list(request: HttpRequest) -> HttpResponse:
    mine = [item for kind in kinds().values() for item in kind.objects.filter(owner=teacher_of(request))]
    mine.sort(key=lambda item: item.created, reverse=True)
    query = request.GET.get("q", "")[:200]
    # Searched here because SQLite ignores capitals only in ASCII, and a teacher's own sets are few.
    terms = unaccented(query.casefold()).split()
    context = {
        "query": query,
        "items": [
            i
            for i in mine
            if not i.deleted and all(term in unaccented(i.searchable.casefold()) for term in terms)
        ],
        "deleted": [item for item in mine if item.deleted],
        "days": KEPT_AFTER_DELETING.days,
    }
    return render(
        request, "saved/items.html" if "HX-Request" in request.headers else "saved/list.html", context
    )


def name_and_save(
    request: HttpRequest, item: Saved, heading: str, form_class: type[NameForm] = NameForm, **context: Any
) -> HttpResponse:
    """The page that asks for a name, for saving a new item or renaming one."""
    form = form_class(item, request.POST if request.method == "POST" else None)
    if form.is_valid():
        item.save(update_fields=None if item._state.adding else ["name", "class_name"])
        messages.success(request, gettext("Saved “{name}”.").format(name=item.name))
        return redirect(item)
    context |= {"form": form, "item": item, "heading": heading}
    return render(request, form.page, context, status=422 if form.errors else 200)


@owned(Saved, "GET", "POST")
def rename(request: HttpRequest, item: Saved) -> HttpResponse:
    return name_and_save(request, item.whole, gettext("Rename"))


@owned(Saved, "POST")
def copy(request: HttpRequest, item: Saved) -> HttpResponse:
    twin = item.whole.copy()
    messages.success(request, gettext("Here is your copy. Changing it leaves the original alone."))
    return redirect(twin)


@owned(Saved, "POST", deleted=True)
def delete(request: HttpRequest, item: Saved) -> HttpResponse:
    item.deleted = timezone.now()
    item.save(update_fields=["deleted"])
    # base.html puts an Undo button in a message that is tagged with an id.
    messages.success(request, gettext("Deleted “{name}”.").format(name=item.name), extra_tags=str(item.id))
    return redirect("saved:list")


@owned(Saved, "POST", deleted=True)
def restore(request: HttpRequest, item: Saved) -> HttpResponse:
    item.deleted = None
    item.save(update_fields=["deleted"])
    messages.success(request, gettext("“{name}” is back.").format(name=item.name))
    return redirect("saved:list")
