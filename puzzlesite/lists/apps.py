from django.apps import AppConfig

from puzzlesite import register


class ListsConfig(AppConfig):
    name = "puzzlesite.lists"

    def ready(self) -> None:
        from puzzlesite.lists.models import OwnList

        register.add_kind(register.Kind(OwnList))
