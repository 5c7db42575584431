from django.apps import AppConfig
from django.utils.translation import gettext_lazy

from puzzlesite import register


class BingoConfig(AppConfig):
    name = "puzzlesite.bingo"

    def ready(self) -> None:
        from puzzlesite.bingo.models import ClassSet
        from puzzlesite.bingo.orders import BingoOrder

        editor = register.Editor("bingo", gettext_lazy("Bingo"), gettext_lazy("New bingo set"))
        register.add_kind(register.Kind(ClassSet, gettext_lazy("Bingo sets"), editor, BingoOrder))
