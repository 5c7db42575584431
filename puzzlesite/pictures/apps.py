from django.apps import AppConfig

from puzzlesite import register


class PicturesConfig(AppConfig):
    name = "puzzlesite.pictures"

    def ready(self) -> None:
        from puzzlesite.pictures import archive, models

        register.file_parts.append(register.FilePart("pictures", archive.export, archive.load))
        register.attachments.append(archive.Pictures())
        register.chores.append(models.clear_expired)
