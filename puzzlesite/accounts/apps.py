from django.apps import AppConfig
from django.db.models.signals import post_delete

from puzzlesite import register


class AccountsConfig(AppConfig):
    name = "puzzlesite.accounts"

    def ready(self) -> None:
        from puzzlesite.accounts.deleting import leave_no_trace
        from puzzlesite.accounts.models import Teacher, clear_expired

        register.chores.append(clear_expired)
        post_delete.connect(leave_no_trace, sender=Teacher)
