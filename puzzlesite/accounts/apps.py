from django.apps import AppConfig

from puzzlesite import register


class AccountsConfig(AppConfig):
    name = "puzzlesite.accounts"

    def ready(self) -> None:
        from puzzlesite.accounts.models import clear_expired

        register.chores.append(clear_expired)
