from django.apps import AppConfig

from puzzlesite import register


class ClassesConfig(AppConfig):
    name = "puzzlesite.classes"

    def ready(self) -> None:
        from puzzlesite.classes import archive, models

        # Before the items, whose handouts and games name classes.
        register.file_parts.insert(0, register.FilePart("classes", archive.export, archive.read))
        register.attachments.append(archive.Handouts())
        register.chores.insert(0, models.clear_expired)  # It looks at deleted sets before they go.
