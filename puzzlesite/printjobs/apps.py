from django.apps import AppConfig

from puzzlesite import register


class PrintjobsConfig(AppConfig):
    name = "puzzlesite.printjobs"

    def ready(self) -> None:
        from puzzlesite.printjobs.models import clear_expired

        register.chores.append(clear_expired)
