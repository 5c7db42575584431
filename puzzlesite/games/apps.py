from django.apps import AppConfig

from puzzlesite import register


class GamesConfig(AppConfig):
    name = "puzzlesite.games"

    def ready(self) -> None:
        from puzzlesite.games import archive, models

        register.attachments["classset"].append(
            register.Attachment("games/history.html", archive.export, archive.load)
        )
        register.chores.append(models.clear_expired)
