from pathlib import Path

from django.apps import AppConfig
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils import translation

from generators.printing.text.fonts import add_fonts
from generators.translation import install


class EditorConfig(AppConfig):
    name = "puzzlesite.editor"

    def ready(self) -> None:
        """Gives the generators this site's translations and any fonts that the operator has added."""
        install(translation)
        if not settings.FONT_DIR:
            return
        if not (folder := Path(settings.FONT_DIR).expanduser()).is_dir():
            raise ImproperlyConfigured(f"PUZZLESITE_FONT_DIR must be a folder, and {folder} is not.")
        if unusable := add_fonts(folder):
            raise ImproperlyConfigured(
                f"{unusable[0]} has no TrueType outlines: use that font's .ttf version."
            )
