from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django_htmx.http import HttpResponseClientRefresh

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'"
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY + _sign_in_targets(request))
        return response

    return middleware


def _sign_in_targets(request: HttpRequest) -> str:
    """Browsers hold a form's redirects to the policy too, and a provider may pass through hosts of its own."""
    if not request.path.startswith("/accounts/"):
        return ""
    schemes = {urlsplit(provider["settings"]["server_url"]).scheme for provider in settings.SIGN_IN_PROVIDERS}
    return "".join(f" {scheme}:" for scheme in sorted(schemes))


def whole_page_sign_in(get_response: Handler) -> Handler:
    """A redirect to sign in would otherwise be followed by htmx, and land inside a fragment."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if "HX-Request" in request.headers and response.get("Location", "").startswith(
            reverse("account_login")
        ):
            return HttpResponseClientRefresh()
        return response

    return middleware
