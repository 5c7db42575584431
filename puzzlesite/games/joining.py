"""Pupils' cards on screens: the join code, handing out cards, and claims."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from generators.refusal import Refusal
from generators.rng import CODE_ALPHABET
from puzzlesite.games.models import Game, Player

JOINING_TIME = timedelta(hours=12)
_CODE_LENGTH = 6


def open_joining(game: Game) -> None:
    while not game.joinable_code:
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(_CODE_LENGTH)).upper()
        if not Game.objects.filter(join_code=code).exists():
            game.join_code, game.join_until = code, timezone.now() + JOINING_TIME
    game.locked = False


def game_with(code: str) -> Game | None:
    code = "".join(filter(str.isalnum, code[:40])).upper()
    live = Game.objects.filter(join_until__gt=timezone.now(), class_set__deleted=None)
    return live.filter(join_code=code).first() if code else None


@transaction.atomic
def join(game: Game) -> Player:
    """Under the game's lock, so that thirty at once get thirty cards."""
    game = Game.objects.select_for_update().get(id=game.id)
    if game.locked:
        raise Refusal("code", gettext("This game is not taking new players. Ask your teacher."))
    if not (spare := spare_cards(game)):
        raise Refusal("code", gettext("All the cards are taken, or out of play. Tell your teacher."))
    _show_change(game)
    return Player.objects.create(game=game, card=spare[0])


def spare_cards(game: Game) -> list[int]:
    taken = {*game.on_paper, *game.out_of_play, *game.players.values_list("card", flat=True)}
    return [number for number in range(1, game.current_draw.recipe.cards + 1) if number not in taken]


@transaction.atomic
def claim(player: Player) -> None:
    """Judged by the calls made. Only a new win stops auto-call, so that a false claim cannot hold up the game."""
    game = Game.objects.select_for_update().get(id=player.game_id)
    if game.finished or player.claimed_at == game.called:
        return
    Player.objects.filter(id=player.id).update(claimed_at=game.called)
    wins = len(game.wins)
    game.judge(player.card)
    game.auto = game.auto and len(game.wins) == wins
    _show_change(game)


def _show_change(game: Game) -> None:
    game.revision += 1
    game.save(update_fields=["revision", "wins", "auto"])
