"""What is believed of the HTTPS proxy that stands in front of the site."""

from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from puzzlesite.operations.serving.asgi_types import Application, Receive, Scope, Send

_FORWARDED_FOR = b"x-forwarded-for"


def behind_proxy(site: Application, proxy: str) -> Application:
    believing: Any = ProxyHeadersMiddleware(site, trusted_hosts=proxy)  # type: ignore[arg-type]

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        # The proxy wrote only the last address. Given "*", uvicorn would take the first, which anyone can send.
        hops = b",".join(value for name, value in scope["headers"] if name == _FORWARDED_FOR)
        others = [pair for pair in scope["headers"] if pair[0] != _FORWARDED_FOR]
        headers = [*others, (_FORWARDED_FOR, hops.rpartition(b",")[2].strip())]
        # A proxy that names no scheme must not be redirected to HTTPS for ever.
        await believing(scope | {"scheme": "https", "headers": headers}, receive, send)

    return application
