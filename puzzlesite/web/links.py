from django.conf import settings
from django.utils.crypto import get_random_string

from generators.rng import CODE_ALPHABET
from puzzlesite.web.requests import Request


def secret_token() -> str:
    """For a link that lets in whoever has it: 114 bits, in letters that cannot be mistaken for each other."""
    return get_random_string(24, CODE_ALPHABET)


def public_link(request: Request, path: str) -> str:
    """A full address that works on other devices. The teacher's own browser may know the site only as localhost."""
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
