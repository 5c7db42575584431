from django.apps import AppConfig

from puzzlesite import register


class PicturesConfig(AppConfig):
    name = "puzzlesite.pictures"

    def ready(self) -> None:
        from puzzlesite.pictures import archive, models

        # Before the items, so that a load that is cut off leaves none without its pictures.
        register.file_parts.insert(0, register.FilePart("pictures", archive.export, archive.read))
        register.attachments.append(archive.Pictures())
        register.chores.append(models.clear_expired)
