"""What each control does to a game. `press` makes one change at a time, whichever screens send them."""

from collections.abc import Callable, Mapping
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from generators.bingo import check
from generators.bingo.calls import MAX_ROUND
from generators.bingo.patterns import PATTERNS
from generators.bingo.roster import read_card_numbers
from generators.refusal import Refusal, require_choice, require_range
from generators.text import shortened
from puzzlesite.bingo.models import ClassSet
from puzzlesite.games.models import FinishedGame, Game

PACES = range(3, 121)

Sent = Mapping[str, str]
Change = Callable[[Game, Sent], None]


@transaction.atomic
def press(game: Game, action: str, sent: Sent) -> Game:
    require_choice("action", "The action", action, _CHANGES)
    game = Game.objects.select_for_update().get(id=game.id)
    # A press that moves the game names the call that it saw, so a second copy of it finds nothing to do.
    if action in _MOVES and sent.get("position") != game.position:
        return game
    game.auto = game.auto_calling
    if action == "tick" and not _due(game):
        return game
    _CHANGES[action](game, sent)
    game.revision += 1
    game.updated = timezone.now()
    game.save()
    return game


def _due(game: Game) -> bool:
    # A little early is allowed, because a screen's timer and this clock never quite agree.
    return game.auto and timezone.now() - game.updated > timedelta(seconds=game.pace - 1)


def _go_to(game: Game, call: int) -> None:
    total = len(game.order)
    game.called, game.checked = max(0, min(call, total)), None
    game.revealed = False
    game.auto = game.auto and game.called < total


def _next(game: Game, sent: Sent) -> None:
    if not game.finished:
        _go_to(game, game.called + 1)


def _reveal(game: Game, sent: Sent) -> None:
    game.revealed = True


def _undo(game: Game, sent: Sent) -> None:
    if not game.finished:
        game.auto = False
        _go_to(game, game.called - 1)


def _jump(game: Game, sent: Sent) -> None:
    call = _number(sent, "call", "The call")
    require_range("call", "The call", call, 0, len(game.order))
    game.auto = game.finished = False
    _go_to(game, call)


def _start_auto(game: Game, sent: Sent) -> None:
    game.auto = not game.finished
    _go_to(game, game.called or 1)


def _pause(game: Game, sent: Sent) -> None:
    game.auto = False


def _set_pace(game: Game, sent: Sent) -> None:
    game.pace = _number(sent, "pace", "The pace")
    require_range("pace", "The pace, in seconds,", game.pace, PACES[0], PACES[-1])


def _set_pattern(game: Game, sent: Sent) -> None:
    game.pattern = sent.get("pattern", "")
    require_choice("pattern", "The pattern", game.pattern, PATTERNS)


def _set_absent(game: Game, sent: Sent) -> None:
    game.out_of_play = read_card_numbers("absent", sent.get("absent", ""), game.current_draw.recipe.cards)
    game.wins = [win for win in game.wins if win["card"] not in game.out_of_play]


def _check(game: Game, sent: Sent) -> None:
    numbers = read_card_numbers("card", sent.get("card", ""), game.current_draw.recipe.cards)
    if len(numbers) != 1:
        raise Refusal("card", "Type the one number that is printed under the card’s squares.")
    game.checked, game.auto = numbers[0], False
    (verdict,) = check(game.cards(numbers), game.calls_made, game.pattern)
    win = {"card": game.checked, "pattern": game.pattern, "call": verdict.call}
    if verdict.won and not game.finished and game.checked not in game.out_of_play and win not in game.wins:
        game.wins.append(win)


def _hide_card(game: Game, sent: Sent) -> None:
    game.checked = None


def _finish(game: Game, sent: Sent) -> None:
    if game.class_set and game.called and not game.finished:
        FinishedGame.objects.create(
            class_set=game.class_set, round=game.round, called=game.called, wins=game.standing_wins
        )
    game.finished, game.auto, game.checked = True, False, None


def _restart(game: Game, sent: Sent) -> None:
    if game.standing_wins:  # A false start is not worth keeping, but a winner is.
        _finish(game, sent)
    game.finished = game.auto = False
    game.wins = []
    _go_to(game, 0)


def _new_round(game: Game, sent: Sent) -> None:
    _finish(game, sent)
    _restart(game, sent)
    game.round = next_round(game.class_set, game.round)


def next_round(class_set: ClassSet | None, after: int = 0) -> int:
    """The first call order that this set's class has not heard."""
    played = [
        round
        for model in (Game, FinishedGame)
        if class_set
        for round in model.objects.filter(class_set=class_set).values_list("round", flat=True)
    ]
    return max([after, *played]) % MAX_ROUND + 1


def _number(sent: Sent, field: str, what: str) -> int:
    typed = sent.get(field, "").strip()
    if not (typed.isdecimal() and len(typed) < 10):
        raise Refusal(
            field, f"{what} needs a whole number" + (f", not “{shortened(typed)}”." if typed else ".")
        )
    return int(typed)


_MOVES: dict[str, Change] = {
    "next": _next,
    "tick": _next,
    "undo": _undo,
    "reveal": _reveal,
    "new-round": _new_round,
}
_CHANGES = _MOVES | {
    "go": _jump,
    "auto": _start_auto,
    "pause": _pause,
    "pace": _set_pace,
    "pattern": _set_pattern,
    "absent": _set_absent,
    "check": _check,
    "hide": _hide_card,
    "finish": _finish,
    "restart": _restart,
}
