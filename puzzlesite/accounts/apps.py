from django.apps import AppConfig

from puzzlesite import register


class AccountsConfig(AppConfig):
    name = "puzzlesite.accounts"

    def ready(self) -> None:
        from allauth.account.signals import password_reset

        from puzzlesite.accounts.connecting import shut_out_strangers
        from puzzlesite.accounts.models import clear_expired

        register.chores.append(clear_expired)
        password_reset.connect(shut_out_strangers)
