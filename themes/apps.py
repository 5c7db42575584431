from typing import Any

from django.apps import AppConfig
from django.db import connections
from django.db.models.signals import post_migrate


class ThemesConfig(AppConfig):
    name = "themes"

    def ready(self) -> None:
        post_migrate.connect(_load_after_migrating, sender=self)


def _load_after_migrating(using: str, **kwargs: Any) -> None:
    from themes.loading import load_themes

    if "themes_theme" in connections[using].introspection.table_names():
        load_themes(using)
