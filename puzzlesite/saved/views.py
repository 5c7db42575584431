from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from generators.text import unaccented
from puzzlesite.accounts.access import teacher_of
from puzzlesite.saved.access import owned
from puzzlesite.saved.models import KEPT_AFTER_DELETING, Saved, items_of
from puzzlesite.saved.naming import name_and_save
from puzzlesite.web.requests import Request


@login_required
@require_safe
@vary_on_headers("HX-Request")
def saved_list(request: Request) -> HttpResponse:
    mine = items_of(teacher_of(request))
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
    return render(request, "saved/items.html" if request.htmx else "saved/list.html", context)


@owned(Saved, "GET", "POST")
def rename(request: Request, item: Saved) -> HttpResponse:
    return name_and_save(request, item.as_own_kind, gettext("Rename"))


@owned(Saved, "POST")
def copy(request: Request, item: Saved) -> HttpResponse:
    twin = item.as_own_kind.copy()
    messages.success(request, gettext("Here is your copy. Changing it leaves the original alone."))
    return redirect(twin)


@owned(Saved, "POST", deleted=True)
def delete(request: Request, item: Saved) -> HttpResponse:
    item.deleted = timezone.now()
    item.save(update_fields=["deleted"])
    # base.html puts an Undo button in a message that is tagged with an address.
    undo = reverse("saved:restore", args=[item.id])
    messages.success(request, gettext("Deleted “{name}”.").format(name=item.name), extra_tags=undo)
    return redirect("saved:list")


@owned(Saved, "POST", deleted=True)
def restore(request: Request, item: Saved) -> HttpResponse:
    item.deleted = None
    item.save(update_fields=["deleted"])
    messages.success(request, gettext("“{name}” is back.").format(name=item.name))
    return redirect("saved:list")
