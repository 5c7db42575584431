import socket
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from puzzlesite.operations.commandline import PlainCommand
from puzzlesite.operations.network import network_addresses
from puzzlesite.operations.upgrading import bring_up_to_date
from themes.ideas import matching

_EVERYWHERE = "0.0.0.0"


class Command(PlainCommand):
    help = "Bring the database up to date and serve the site on PUZZLESITE_HOST and PORT."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--network", action="store_true", help="let phones on the same network join")

    def handle(self, *args: Any, **options: Any) -> None:
        addresses = network_addresses() if options["network"] or settings.HOST == _EVERYWHERE else []
        if options["network"] and not addresses:
            raise CommandError("This computer is not on a network: connect it, or leave out --network.")
        host = _EVERYWHERE if options["network"] else settings.HOST
        with _listen(host) as listener:
            port = listener.getsockname()[1]
            bring_up_to_date()
            matching.index()  # Now, so that the first Get ideas is as quick as the rest.
            settings.ALLOWED_HOSTS += addresses
            if options["network"]:
                settings.PUBLIC_URL = settings.PUBLIC_URL or f"http://{addresses[0]}:{port}"
            server = create_server(get_wsgi_application(), sockets=[listener], **_tuning())
            local = {_EVERYWHERE: "127.0.0.1"}.get(host, f"[{host}]" if ":" in host else host)
            self.stdout.write(f"Puzzlesite is running at http://{local}:{port}/ (Ctrl+C stops it)")
            if settings.PUBLIC_URL:
                self.stdout.write(f"On phones and other computers, open {settings.PUBLIC_URL}/")
            self.stdout.flush()
            server.run()


def _listen(host: str) -> socket.socket:
    # Left to itself, waitress would share a busy port on Windows instead of reporting it.
    try:
        return socket.create_server(
            (host, settings.PORT), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = (error.strerror or "no such address").partition(" (")[0]
        raise CommandError(
            f"Cannot listen on {host}:{settings.PORT} ({cause}); set PORT or PUZZLESITE_HOST."
        ) from error


def _tuning() -> dict[str, Any]:
    tuning = {
        "threads": 8,
        "connection_limit": 500,  # Just under what select() takes on Windows.
        "channel_timeout": 30,
        "max_request_body_size": 2 * (settings.DATA_UPLOAD_MAX_MEMORY_SIZE + settings.PICTURE_QUOTA),
    }
    proxied = {
        "url_scheme": "https",
        "trusted_proxy": settings.PROXY,
        "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
    }
    return tuning | proxied if settings.HTTPS else tuning
