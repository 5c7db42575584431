from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails


class Request(HttpRequest):
    """For type annotations: a request as the middleware leaves it."""

    htmx: HtmxDetails


Handler = Callable[[Request], HttpResponse]
