"""Settings for a site whose pages report their script errors, which WebKit's driver has no way to hear."""

from pathlib import Path

from django.http import HttpResponse

from puzzlesite.settings import *  # noqa: F403
from puzzlesite.settings import DATA_DIR, MIDDLEWARE

MIDDLEWARE = [f"{__name__}.watch", *MIDDLEWARE]
BROKEN = "Promise.reject(Error('rejected')); try { eval('1') } catch {} throw Error('thrown')"


def watch(get_response):
    def middleware(request):
        if request.path == "/watch.js":
            return HttpResponse(Path(__file__).with_name("watch.js").read_text(), "text/javascript")
        if request.path == "/broken.js":
            return HttpResponse(BROKEN, "text/javascript")
        if request.path == "/fault/":
            with Path(DATA_DIR, "faults.log").open("ab") as log:
                log.write(request.body + b"\n")
            return HttpResponse()
        response = get_response(request)
        if not response.streaming and response.content[:20].lower().lstrip().startswith(b"<!doctype html"):
            assert b"<head>" in response.content
            response.content = response.content.replace(
                b"<head>", b'<head><script src="/watch.js"></script>', 1
            )
            del response["Content-Length"]
        return response

    return middleware
