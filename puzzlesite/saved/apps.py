from django.apps import AppConfig

from puzzlesite import register


class SavedConfig(AppConfig):
    name = "puzzlesite.saved"

    def ready(self) -> None:
        from puzzlesite.saved import archive, models

        register.file_parts.append(register.FilePart("items", archive.export, archive.read))
        register.chores.append(models.clear_expired)
