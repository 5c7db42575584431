from django.conf import settings

from puzzlesite.web.requests import Request


def public_link(request: Request, path: str) -> str:
    """A full address that works on other devices. The teacher's own browser may know the site only as localhost."""
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
