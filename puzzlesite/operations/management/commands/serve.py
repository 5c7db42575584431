import socket
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connection

from puzzlesite.operations.commandline import PlainCommand
from puzzlesite.operations.network import network_addresses
from puzzlesite.operations.serving.running import Server
from puzzlesite.operations.upgrading import bring_up_to_date

_EVERYWHERE = "0.0.0.0"


class Command(PlainCommand):
    help = "Bring the database up to date and serve the site on PUZZLESITE_HOST and PORT."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--network", action="store_true", help="let phones on the same network join")
        parser.add_argument(
            "--address", help="as --network, with this one of the computer's addresses in QR codes"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        for_phones = options["network"] or options["address"]
        addresses = network_addresses() if for_phones or settings.HOST == _EVERYWHERE else []
        shown = _address_for_phones(addresses, options["address"]) if for_phones else ""
        host = _EVERYWHERE if for_phones else settings.HOST
        with _listen(host) as listener:
            port = listener.getsockname()[1]
            bring_up_to_date()
            settings.ALLOWED_HOSTS += addresses
            is_a_guess = shown and not (settings.PUBLIC_URL or options["address"])
            if shown and not settings.PUBLIC_URL:
                settings.PUBLIC_URL = f"http://{shown}:{port}"
            server = Server()
            connection.close()  # This thread has no more use for it.
            local = {_EVERYWHERE: "127.0.0.1"}.get(host, f"[{host}]" if ":" in host else host)
            self.stdout.write(f"Puzzlesite is running at http://{local}:{port}/ (Ctrl+C stops it)")
            if settings.PUBLIC_URL:
                self.stdout.write(f"On phones and other computers, open {settings.PUBLIC_URL}/")
            if is_a_guess and addresses[1:]:
                choices = " or ".join(f"--address {address}" for address in addresses[1:])
                self.stdout.write(f"If phones cannot open that, start again with {choices}")
            self.stdout.flush()
            with suppress(KeyboardInterrupt):
                server.run([listener])


def _address_for_phones(addresses: list[str], chosen: str | None) -> str:
    if not addresses:
        raise CommandError("This computer is not on a network: connect it, or leave out --network.")
    if chosen and settings.PUBLIC_URL:
        raise CommandError(
            "PUZZLESITE_URL already gives the address for QR codes: unset it, or leave out --address."
        )
    if chosen and chosen not in addresses:
        raise CommandError(f"{chosen} is not this computer's address: choose from {', '.join(addresses)}.")
    return chosen or addresses[0]


def _listen(host: str) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, settings.PORT), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = (error.strerror or "no such address").partition(" (")[0]
        raise CommandError(
            f"Cannot listen on {host}:{settings.PORT} ({cause}); set PORT or PUZZLESITE_HOST."
        ) from error
    # Connections inherit these. A reply's body must not wait for its headers to be acknowledged, and a phone that
    # connects and then leaves the building must not hold a file for ever.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)
    return listener
