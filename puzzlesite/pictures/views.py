from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from generators.entries.faces import photo_entry
from generators.printing.images import EMOJI_PIXELS, Emoji, emoji_png
from generators.printing.text.fonts import emoji_font
from generators.refusal import Refusal
from puzzlesite.accounts.access import teacher_of
from puzzlesite.pictures.cleaning import caption_from, cleaned
from puzzlesite.pictures.models import Picture, jpeg_of, keep_picture
from puzzlesite.web import limits
from puzzlesite.web.requests import Request

_TEXT = "text/plain; charset=utf-8"


@login_required
@require_POST
def add(request: Request) -> HttpResponse:
    """Takes one file, and answers with its line for the Words box."""
    limits.spend(request)
    try:
        if not (file := request.FILES.get("picture")):
            raise Refusal("picture", gettext("Choose a picture first."))
        code = keep_picture(teacher_of(request), *cleaned(str(file.name), file.size or 0, file))
    except Refusal as refusal:
        return HttpResponse(refusal.message, _TEXT, status=422)
    return HttpResponse(photo_entry(code, caption_from(str(file.name))), _TEXT)


@require_safe
@cache_control(private=True, max_age=3600)
def photo(request: Request, code: str) -> HttpResponse:
    """Serves a photo to whoever has its code, because a share link's visitors must see it."""
    try:
        return HttpResponse(jpeg_of(code), "image/jpeg")
    except Picture.DoesNotExist:
        raise Http404 from None


@require_safe
@cache_control(public=True, max_age=3600)
def emoji(request: Request, glyph: int, pixels: int) -> HttpResponse:
    if pixels not in EMOJI_PIXELS or glyph >= emoji_font().face.glyph_count:
        raise Http404
    return HttpResponse(emoji_png(Emoji(glyph, pixels)), "image/png")
