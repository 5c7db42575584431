from django.contrib import admin
from django.http import HttpRequest

from puzzlesite.bingo.models import Draw


@admin.register(Draw)
class DrawAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """A share link can be looked at or taken down, but never changed."""

    list_display = ("code", "created")
    search_fields = ("code",)
    readonly_fields = ("code", "stored_recipe", "stored_look", "created")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
