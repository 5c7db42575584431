"""Asking a language model, through the OpenAI-compatible API. Its reply is untrusted text."""

import json
import threading
from concurrent.futures import Future
from typing import Any
from urllib.parse import urlsplit

import requests
from django.conf import settings
from django.utils.translation import gettext

from generators.bingo import EntryList
from generators.entries.lines import pairs_without_markers
from generators.entries.lists import MAX_CLUE_LENGTH, entry_list
from generators.text import tidy

_MOST_BYTES = 500_000
_LONGEST_WORD = 40
# Fewer than the server has threads, so that a slow model never holds up printing or calling.
_at_once = threading.BoundedSemaphore(3)

_INSTRUCTIONS = (
    "You suggest squares for a classroom bingo game. Give {count} different words or short phrases for the teacher's "
    "theme, the most familiar first. Suit the age and language that the teacher names, and keep everything fit for "
    "children. Reply with JSON only, shaped like {shape}."
)
_WITH_CLUES = '{"words": [{"word": "...", "clue": "one short clue that does not contain the word"}]}'


class Unavailable(Exception):
    """Finishes "The language model …". It never quotes the server, whose words could hold the key."""


def ask(description: str, count: int, clues: bool) -> EntryList:
    instructions = _INSTRUCTIONS.format(
        count=count, shape=_WITH_CLUES if clues else '{"words": ["...", "..."]}'
    )
    request = {
        "model": settings.IDEAS_MODEL,
        "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": description}],
        "max_tokens": 200 + count * (50 if clues else 12),
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "ideas", "schema": _schema(count, clues)},
        },
    }
    pairs = _pairs(_within_time(request), clues)
    words = entry_list(entry_list(pairs[:1000]).pairs[:count]) if pairs else EntryList(())
    if len(words.entries) < min(count, max(8, count // 2)):
        raise Unavailable(gettext("gave too few different words"))
    return EntryList(words.entries, clues=words.clues)


def _schema(count: int, clues: bool) -> dict[str, Any]:
    def record(**properties: Any) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": properties,
            "required": [*properties],
            "additionalProperties": False,
        }

    text = {"type": "string"}
    item = record(word=text, clue=text) if clues else text
    return record(words={"type": "array", "items": item, "minItems": count, "maxItems": count})


def _within_time(request: dict[str, Any]) -> bytes:
    """A socket's time-out starts again at every byte, so the whole exchange is timed from outside."""
    if not _at_once.acquire(blocking=False):
        raise Unavailable(gettext("is too busy"))
    reply: Future[bytes] = Future()

    def exchange() -> None:
        try:
            reply.set_result(_post(request))
        except Exception as error:
            reply.set_exception(error)
        finally:
            _at_once.release()

    threading.Thread(target=exchange, daemon=True).start()
    try:
        return reply.result(settings.IDEAS_TIMEOUT)
    except (TimeoutError, requests.Timeout):
        raise Unavailable(gettext("took too long")) from None
    except (requests.RequestException, UnicodeError):
        raise Unavailable(gettext("could not be reached")) from None


def _post(request: dict[str, Any]) -> bytes:
    base = settings.IDEAS_BASE_URL.rstrip("/")
    with requests.post(
        f"{base}{'' if urlsplit(base).path else '/v1'}/chat/completions",
        json=request,
        headers={"Authorization": f"Bearer {settings.IDEAS_API_KEY}"} if settings.IDEAS_API_KEY else {},
        timeout=settings.IDEAS_TIMEOUT + 1,
        allow_redirects=False,
        stream=True,
    ) as response:
        if response.status_code == 400 and "response_format" in request:  # Some servers take neither option.
            return _post({name: request[name] for name in ("model", "messages")})
        if response.status_code != 200:
            raise Unavailable(_cause(response.status_code))
        body = b""
        for chunk in response.iter_content(65_536):
            if len(body := body + chunk) > _MOST_BYTES:
                raise Unavailable(gettext("gave far too long an answer"))
        return body


def _cause(status: int) -> str:
    if status in (401, 403):
        return gettext("refused the site’s key")
    return (
        gettext("is too busy")
        if status == 429
        else gettext("answered with error {status}").format(status=status)
    )


def _pairs(body: bytes, clues: bool) -> list[tuple[str, str]]:
    try:
        content = json.loads(body)["choices"][0]["message"]["content"]
        items = json.loads(content[content.index("{") : content.rindex("}") + 1])["words"]
        if not isinstance(items, list):
            raise TypeError
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unavailable(gettext("gave an answer that could not be read")) from None
    records = [item if isinstance(item, dict) else {"word": item} for item in items]
    pairs = [(_cleaned(record.get("word")), _cleaned(record.get("clue")) * clues) for record in records]
    usable = [
        (w, c) for w, c in pairs if 0 < len(w) <= _LONGEST_WORD and len(c) <= MAX_CLUE_LENGTH and "|" not in w
    ]
    return pairs_without_markers(usable, [])


def _cleaned(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    text = tidy(str(value).encode(errors="ignore").decode())
    return "" if settings.IDEAS_API_KEY and settings.IDEAS_API_KEY in text else text
