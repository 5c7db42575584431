"""Pupils' cards on screens: the join code, handing out cards, and claims."""

import uuid

from django.utils import timezone
from django.utils.crypto import get_random_string

from generators.bingo.rules import judging, players
from generators.rng import CODE_ALPHABET
from puzzlesite.games.models import JOINING_TIME, Game, Player
from puzzlesite.games.playing import lock, save_state
from puzzlesite.web.transactions import atomically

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


@atomically
def join(game: Game, known: str | None, name: str = "") -> Player:
    """Gives a screen a guest's card, or with a name, a place in the queue for its own. A `known` screen keeps its card.

    The lock makes sure that thirty at once get thirty cards.
    """
    game = lock(game)
    player = game.players.filter(id=known).first() if known else None
    if player and player.card:
        return player
    state, key = game.read_state(with_names=True), (player.id if player else uuid.uuid4()).hex
    players.require_open(state)
    joined = players.ask_for_own_card(state, key, name) if name else players.join_as_guest(state, key)
    save_state(game, state, joined)
    return game.players.get(id=key)


@atomically
def claim(player: Player, play: int | None, pattern: str) -> None:
    """A claim that was held up names the `play` that it was made in, and counts for no other."""
    game = lock(player.game)
    state = game.read_state(with_names=True)
    held = [card for card, screen in state.screens.items() if screen.key == player.id.hex]
    if held and play in (None, state.play):
        claimed = judging.claim(state, game.cards(held)[0], pattern)
        if claimed != state:
            save_state(game, state, claimed)
