"""Reading the whole of a request before any thread is given it, so that a slow connection holds nothing up."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from django.conf import settings

from puzzlesite.operations.serving.asgi_types import Receive, Scope

_MOST_IN_MEMORY = 500_000
_PATIENCE = 30


class TooLarge(Exception):
    pass


class CutOff(Exception):
    pass


def largest_body() -> int:
    return int(2 * (settings.DATA_UPLOAD_MAX_MEMORY_SIZE + settings.PICTURE_QUOTA))


@asynccontextmanager
async def whole_body(scope: Scope, receive: Receive) -> AsyncIterator[bytes | Path]:
    """Its bytes, or a file that lasts as long as the block. The scope is given its true length."""
    if int(dict(scope["headers"]).get(b"content-length", 0)) > largest_body():
        raise TooLarge
    start, parts = bytearray(), _parts(receive)
    async for part in parts:
        start += part
        if len(start) > _MOST_IN_MEMORY:
            break
    else:
        _set_length(scope, len(start))
        yield bytes(start)
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "body")
        with path.open("wb") as file:
            file.write(start)
            async for part in parts:
                file.write(part)
                if file.tell() > largest_body():
                    raise TooLarge
            _set_length(scope, file.tell())
        yield path


async def _parts(receive: Receive) -> AsyncIterator[bytes]:
    while True:
        try:
            async with asyncio.timeout(_PATIENCE):
                message = await receive()
        except TimeoutError:
            raise CutOff from None
        if message["type"] == "http.disconnect":
            raise CutOff
        yield message["body"]
        if not message["more_body"]:
            return


def _set_length(scope: Scope, length: int) -> None:
    """A body that came in chunks states none, and Django would read it as empty."""
    others = [pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"transfer-encoding")]
    scope["headers"] = [*others, (b"content-length", b"%d" % length)]
