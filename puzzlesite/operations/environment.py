"""Reading settings from the environment, with one clear line when a value is wrong."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any, cast
from urllib.parse import parse_qs, quote, urlsplit

import dj_database_url
from django.conf.global_settings import LANGUAGES
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

# How long a write waits for its turn on SQLite. It is under htmx's 20 seconds, so that a page hears why it failed.
_LOCK_WAIT_SECONDS = 15


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, default: bool = False) -> bool:
    value = text(name, str(default)).lower()
    if value not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return value in ("1", "true", "yes", "on")


def whole_number(name: str, default: int, low: int, high: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and len(value) < 12 and low <= int(value) <= high):
        raise ImproperlyConfigured(f"{name} must be a whole number from {low} to {high}, not {value!r}.")
    return int(value)


def language(name: str) -> str:
    value = text(name, "en").lower().replace("_", "-")
    if not {value, value.partition("-")[0]} & dict(LANGUAGES).keys():
        raise ImproperlyConfigured(f"{name} must be a language tag such as en, es or pt-br, not {value!r}.")
    return value


def url(name: str, *schemes: str) -> str:
    """The message leaves the value out, as it may hold a password."""
    value = text(name)
    try:
        parts = urlsplit(value)
        usable = parts.scheme in schemes and parts.port != 0
    except ValueError:
        usable = False
    if value and not usable:
        raise ImproperlyConfigured(f"{name} must be an address that starts with {schemes[0]}://.")
    return value


def redis_url(name: str) -> str:
    """Left to itself, Celery would accept any certificate. The address can still say otherwise."""
    value = url(name, "redis", "rediss")
    parts = urlsplit(value)
    if parts.scheme != "rediss" or "ssl_cert_reqs" in parse_qs(parts.query):
        return value
    return parts._replace(query=f"{parts.query}&ssl_cert_reqs=required".lstrip("&")).geturl()


def site_url(name: str) -> str:
    value = url(name, "https", "http").rstrip("/")
    parts = urlsplit(value)
    if value and (not parts.hostname or parts.path or parts.query):
        raise ImproperlyConfigured(
            f"{name} must be a host with no path, such as https://puzzles.example.org."
        )
    return value


def database(folder: Path) -> dict[str, Any]:
    chosen = (
        url("DATABASE_URL", "postgresql", "postgres", "sqlite")
        or f"sqlite:///{quote(str(folder))}/puzzlesite.sqlite3"
    )
    settings = dict(dj_database_url.parse(chosen, conn_max_age=600, conn_health_checks=True))
    # The log, the mode and the timeout make a second writer wait its turn instead of failing with "database is locked".
    sqlite = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": _LOCK_WAIT_SECONDS,
    }
    defaults = sqlite if chosen.startswith("sqlite") else {"connect_timeout": 5}
    return settings | {"OPTIONS": defaults | cast(dict[str, Any], settings.get("OPTIONS", {}))}


def data_folder() -> Path:
    chosen = text("PUZZLESITE_DATA_DIR")
    folder = Path(chosen).expanduser().absolute() if chosen else user_data_path("puzzlesite", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder


def secret_key(folder: Path) -> str:
    """Generated once. When several processes start together, all end up with the first one's key."""
    path = folder / "secret-key"
    try:
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                draft = Path(scratch, "key")
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_urlsafe(50))
                try:
                    path.hardlink_to(draft)
                except FileExistsError:
                    pass
                except OSError:  # Memory sticks and some shared folders have no hard links.
                    draft.replace(path)
        return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from error


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"Cannot keep data in {folder} ({error.strerror}); set PUZZLESITE_DATA_DIR.")
