"""Reading the whole of a request before any thread is given it, so that a slow connection holds nothing up."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from django.conf import settings

from puzzlesite.operations.faults import BODY_DROPPED, fault_behind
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
    """Its bytes, or a file that lasts as long as the block. The scope is given its true length.

    If the disk has no room for the file, the body is empty and the scope says so.
    """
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
    with ExitStack() as kept:
        try:
            folder = kept.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            body: bytes | Path = await _spool(Path(folder, "body"), start, parts, scope)
        except OSError as error:
            if not fault_behind(error):
                raise
            kept.close()
            await _skip(parts)
            body, scope[BODY_DROPPED] = b"", True
            _set_length(scope, 0)
        yield body


async def _spool(path: Path, start: bytearray, parts: AsyncIterator[bytes], scope: Scope) -> Path:
    with path.open("wb") as file:
        file.write(start)
        async for part in parts:
            file.write(part)
        _set_length(scope, file.tell())
    return path


async def _skip(parts: AsyncIterator[bytes]) -> None:
    """A browser reads no answer until it has sent everything."""
    async for _ in parts:
        pass


async def _parts(receive: Receive) -> AsyncIterator[bytes]:
    length = 0
    while True:
        try:
            async with asyncio.timeout(_PATIENCE):
                message = await receive()
        except TimeoutError:
            raise CutOff from None
        if message["type"] == "http.disconnect":
            raise CutOff
        length += len(message["body"])
        if length > largest_body():
            raise TooLarge
        yield message["body"]
        if not message["more_body"]:
            return


def _set_length(scope: Scope, length: int) -> None:
    """A body that came in chunks states none, and Django would read it as empty."""
    others = [pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"transfer-encoding")]
    scope["headers"] = [*others, (b"content-length", b"%d" % length)]
