import gzip
from functools import lru_cache

from django.core.signing import BadSignature
from django.http import Http404, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from generators.printing.text.fonts import font_named
from generators.printing.text.subsets import cut_font
from puzzlesite.web.fonts.cuts import Cut, from_token
from puzzlesite.web.requests import Request

_A_DAY = 24 * 3600


@require_safe
@cache_control(private=True, max_age=_A_DAY, immutable=True)
def style_sheet(request: Request, token: str) -> HttpResponse:
    element_id, cuts = _read(token)
    rules = []
    main: list[str] = []
    others: list[str] = []
    emoji: list[str] = []
    for place, cut in enumerate(cuts):
        family, weight = f'"{element_id} {place}"', 700 if cut.font_name.endswith("-Bold") else 400
        rules.append(
            f"@font-face {{ font-family: {family}; src: url({place}.ttf); font-weight: {weight}; font-display: swap; }}"
        )
        (main if cut.font_name.startswith("Andika") else emoji if cut.ligatures else others).append(family)
    # Any font may have a space and digits, which must still come from the main one. Safari has its own emoji.
    families = [*main, "var(--latin)", *others, '"Apple Color Emoji"', *emoji, "var(--other-alphabets)"]
    rules.append(f"#{element_id} {{ font-family: {', '.join(families)}, system-ui, sans-serif; }}")
    return HttpResponse("\n".join(rules), "text/css")


@require_safe
@cache_control(private=True, max_age=_A_DAY, immutable=True)
@vary_on_headers("Accept-Encoding")
def font_file(request: Request, token: str, place: int) -> HttpResponse:
    _, cuts = _read(token)
    if place >= len(cuts):
        raise Http404
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(_compressed(cuts[place]), "font/ttf", headers={"Content-Encoding": "gzip"})
    return HttpResponse(gzip.decompress(_compressed(cuts[place])), "font/ttf")


def _read(token: str) -> tuple[str, tuple[Cut, ...]]:
    try:
        return from_token(token)
    except BadSignature:
        raise Http404 from None


@lru_cache(maxsize=128)
def _compressed(cut: Cut) -> bytes:
    """A whole class asks for each call's font at once."""
    if not (font := font_named(cut.font_name)):  # It has been taken out of PUZZLESITE_FONT_DIR.
        raise Http404
    return gzip.compress(cut_font(font, cut.characters, cut.ligatures, rough=cut.rough), 6)
