from django.contrib import admin
from django.http import HttpRequest

from puzzlesite.games.models import FinishedGame, Game


@admin.register(Game, FinishedGame)
class RoundAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("__str__", "called", "updated")
    fields = readonly_fields = ("round", "called", "updated")  # Not the wins, which hold pupils' names.

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
