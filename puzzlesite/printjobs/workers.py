"""Whether a worker is worth waiting for. It is kept in the database's cache, so one wait teaches every web process."""

from django.core.cache import cache

_MISSING = "workers-seem-missing"


def seem_missing() -> bool:
    return cache.has_key(_MISSING)


def note_missing() -> None:
    cache.set(_MISSING, True, timeout=None)


def note_present() -> None:
    cache.delete(_MISSING)
