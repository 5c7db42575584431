"""What a teacher is told when the database or a disk cannot take her work. The page keeps what she typed."""

import sys

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response
from django.utils.translation import gettext

from puzzlesite.operations import disks
from puzzlesite.operations.faults import NO_ROOM, Fault, fault_behind
from puzzlesite.operations.restore_guard import was_overtaken
from puzzlesite.web import errors
from puzzlesite.web.requests import Request


class AnswerFaults(MiddlewareMixin):
    def process_exception(self, request: Request, exception: Exception) -> HttpResponse | None:
        return _answer(request, exception)


def server_error(request: Request) -> HttpResponse:
    """A fault in middleware, such as an upload with no room for its temporary file, comes only this way."""
    return _answer(request, sys.exception()) or errors.server_error(request)


def bad_request(request: Request, exception: Exception) -> HttpResponse:
    """Django takes a session that could not be saved for a bad request."""
    return _answer(request, exception) or errors.bad_request(request, exception)


def _answer(request: Request, error: BaseException | None) -> HttpResponse | None:
    fault = fault_behind(error) or (Fault.RESTORED if was_overtaken() else None)
    if not fault:
        return None
    # A view may have queued "Saved" before its transaction failed. Reading the messages drops them.
    list(messages.get_messages(request))
    is_full = fault in NO_ROOM
    if is_full:
        disks.note_refused_write(fault)
    response = _response(request, fault)
    response.status_code = 507 if is_full else 503
    response["Cache-Control"] = "no-store"
    response["Retry-After"] = "60" if is_full else "5"
    log_response("%s was not done. %s", request.path, disks.explain(fault), response=response, request=request)
    return response


def _response(request: Request, fault: Fault) -> HttpResponse:
    heading, advice = _wording(fault)
    if request.headers.get("HX-Request"):  # trouble.js shows this over the page, which stays as it is.
        return HttpResponse(f"{heading}. {advice}", content_type="text/plain; charset=utf-8")
    if request.content_type == "application/json" or not request.accepts("text/html"):
        return JsonResponse({"error": f"{heading}. {advice}"})
    context = {
        "heading": heading,
        "advice": advice,
        "address": request.get_full_path(),
        "was_form": request.method == "POST",
        # With no room for an upload, the form was never read.
        "fields": [] if fault is Fault.FILES_FULL else _fields_to_send_again(request),
    }
    # Rendered without the request, which would ask the database who is signed in.
    return HttpResponse(render_to_string("operations/fault.html", context))


def _wording(fault: Fault) -> tuple[str, str]:
    if fault is Fault.BUSY:
        return (
            gettext("The site is too busy to save just now"),
            gettext("It may be restoring a backup. Wait a moment, then try again."),
        )
    if fault is Fault.RESTORED:
        return (
            gettext("The site has just been restored from a backup"),
            gettext("What you were doing was not finished. Try again, and sign in if you are asked to."),
        )
    return (
        gettext("The site’s disk is full, so this could not be saved"),
        gettext("Tell whoever runs the site, and try again once they have made room."),
    )


def _fields_to_send_again(request: Request) -> list[tuple[str, str]]:
    """None of a form that has a file, which a page cannot hold, or a password, which it must not."""
    if request.FILES or any("password" in name for name in request.POST):
        return []
    return [(name, str(value)) for name, values in request.POST.lists() for value in values]
