"""Pupils' cards on screens: the join code, handing out cards, and claims."""

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import get_random_string

from generators.bingo import rules
from generators.rng import CODE_ALPHABET
from puzzlesite.games.models import JOINING_TIME, Game, Player
from puzzlesite.games.playing import lock, save_state

_CODE_LENGTH = 6


def give_join_code(game: Game) -> None:
    """Unless it has one that still works. The game is not yet saved."""
    while not game.joinable_code:
        code = get_random_string(_CODE_LENGTH, CODE_ALPHABET).upper()
        if not Game.objects.filter(join_code=code).exists():
            game.join_code, game.join_until = code, timezone.now() + JOINING_TIME


def game_with(code: str) -> Game | None:
    code = "".join(filter(str.isalnum, code[:40])).upper()
    live = Game.objects.filter(join_until__gt=timezone.now(), class_set__deleted=None)
    return live.filter(join_code=code).first() if code else None


@transaction.atomic
def join(game: Game) -> Player:
    """Gives a new screen a card. The lock makes sure that thirty at once get thirty cards."""
    game = lock(game)
    state = game.read_state()
    save_state(game, state, rules.join(state))
    return game.players.get(card=state.spare_cards[0])


@transaction.atomic
def claim(player: Player) -> None:
    game = lock(player.game)
    state, (card,) = game.read_state(), game.cards([player.card])
    if (claimed := rules.claim(state, card)) is not state:
        save_state(game, state, claimed)
