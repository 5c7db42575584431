from django.apps import AppConfig

from puzzlesite import register


class GamesConfig(AppConfig):
    name = "puzzlesite.games"

    def ready(self) -> None:
        from puzzlesite.classes.merging import classes_merged
        from puzzlesite.games import archive, models

        register.attachments.append(archive.Games())
        classes_merged.connect(models.follow_merged_class)
        register.chores.append(models.clear_expired)
        register.revision_readers.append(models.revisions_of)
