"""Every game goes on showing what it did: its checked card, its answers, and its screens' claims.

A finished game is tied to its line in the history, so that finishing it again adds no second one.
"""

from typing import Any

from django.db import migrations


def carry_over(apps: Any, schema_editor: Any) -> None:
    FinishedGame = apps.get_model("games", "FinishedGame")
    for game in apps.get_model("games", "Game").objects.order_by("-updated").iterator():
        game.checked = [game.checked_card] if game.checked_card else []
        game.shown = list(range(1, game.called + game.revealed))
        game.paper_asked = bool(game.on_paper)
        if game.finished and game.class_set_id:
            same = {
                name: getattr(game, name) for name in ("class_set_id", "school_class_id", "round", "called")
            }
            game.record = FinishedGame.objects.filter(game=None, **same).order_by("-updated").first()
        game.save()
        game.players.exclude(claimed_at=None).update(claimed_pattern=game.pattern)


class Migration(migrations.Migration):
    dependencies = [("games", "0006_rooms")]
    operations = [migrations.RunPython(carry_over)]
