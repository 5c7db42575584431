from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from puzzlesite import register
from puzzlesite.accounts.access import saves_once, teacher_of
from puzzlesite.editor import thumbnails
from puzzlesite.editor.preview import preview_of
from puzzlesite.saved.access import owned
from puzzlesite.saved.forms import RenameForm
from puzzlesite.saved.listing import listing_for
from puzzlesite.saved.models import KEPT_AFTER_DELETING, CopyLink, Saved
from puzzlesite.saved.naming import name_and_save
from puzzlesite.web.requests import Request


@login_required
@require_safe
@vary_on_headers("HX-Request")
def saved_list(request: Request) -> HttpResponse:
    context = {
        "listing": listing_for(teacher_of(request), request.GET),
        "kinds": register.kinds.values(),
        "days": KEPT_AFTER_DELETING.days,
    }
    return render(request, "saved/items.html" if request.htmx else "saved/list.html", context)


@owned(Saved, "GET")
def thumbnail(request: Request, item: Saved) -> HttpResponse:
    if not (document := item.as_own_kind.sample()):
        return redirect(static("web/icon.svg"))
    return thumbnails.thumbnail(document)


@owned(Saved, "GET", "POST")
def rename(request: Request, item: Saved) -> HttpResponse:
    whole = item.as_own_kind
    return name_and_save(request, whole, gettext("Rename"), RenameForm)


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
    for attachment in item.as_own_kind.attachments:
        attachment.restore(item)
    item.deleted = None
    item.save(update_fields=["deleted"])
    messages.success(request, gettext("“{name}” is back.").format(name=item.name))
    return redirect("saved:list")


@owned(Saved, "POST")
def copy_link(request: Request, item: Saved) -> HttpResponse:
    if "withdraw" in request.POST:
        CopyLink.objects.filter(item=item).delete()
        messages.success(request, gettext("The link no longer works. Copies that were already taken stay."))
        return redirect(item)
    CopyLink.objects.get_or_create(item=item)
    return redirect(f"{item.get_absolute_url()}#colleague")


@require_http_methods(["GET", "HEAD", "POST"])
def take(request: Request, token: str) -> HttpResponse:
    """Anyone with the link can look. Taking a copy needs an account to put it in."""
    item = get_object_or_404(Saved, copy_link__token=token, deleted=None).as_own_kind
    if request.method == "POST":
        return _take_copy(request, item)
    sample = item.sample()
    context = {"name": item.name, "summary": item.summary, "preview": sample and preview_of(sample, 1)}
    return render(request, "saved/take.html", context)


@saves_once
def _take_copy(request: Request, item: Saved) -> HttpResponse:
    twin = item.copy_for(teacher_of(request))
    messages.success(
        request,
        gettext("“{name}” is now in your sets, to use and change as you like.").format(name=twin.name),
    )
    return redirect(twin)
