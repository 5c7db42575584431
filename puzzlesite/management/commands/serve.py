from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from puzzlesite.commandline import PlainCommand


class Command(PlainCommand):
    help = "Bring the database up to date and serve the site on PUZZLESITE_HOST and PORT."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0, interactive=False)
        try:
            server: Any = create_server(
                get_wsgi_application(),
                host=settings.HOST,
                port=settings.PORT,
                threads=8,
                max_request_body_size=4 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or "no such address"
            raise CommandError(
                f"Cannot listen on {settings.HOST}:{settings.PORT} ({cause}); set PORT or PUZZLESITE_HOST."
            ) from error
        host = f"[{settings.HOST}]" if ":" in settings.HOST else settings.HOST
        port = getattr(server, "effective_port", settings.PORT)
        self.stdout.write(f"Puzzlesite is running at http://{host}:{port}/ (Ctrl+C stops it)")
        self.stdout.flush()
        server.run()
