from django.contrib import admin
from django.http import HttpRequest

from puzzlesite.saved.models import Saved


@admin.register(Saved)
class SavedAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Operators can hand a set to another teacher or undelete it, without seeing pupils' names."""

    list_display = ("name", "class_name", "kind", "owner", "created", "deleted")
    list_filter = ("kind",)
    search_fields = ("name", "class_name", "owner__email")
    autocomplete_fields = ("owner",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
