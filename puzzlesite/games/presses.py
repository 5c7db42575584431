"""What each control does to a game. `press` makes one change at a time, whichever screens send them."""

from collections.abc import Callable, Mapping
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from generators.bingo.calls import MAX_ROUND, require_pace
from generators.bingo.recipe import require_one_in_play
from generators.bingo.roster import read_card_numbers
from generators.bingo.shapes import require_pattern
from generators.refusal import Refusal, require_choice, require_range
from puzzlesite.bingo.models import ClassSet
from puzzlesite.bingo.pattern_pictures import chosen_pattern
from puzzlesite.fields import not_a_number
from puzzlesite.games import joining, plans
from puzzlesite.games.models import FinishedGame, Game

Sent = Mapping[str, str]
Change = Callable[[Game, Sent], None]


@transaction.atomic
def press(game: Game, action: str, sent: Sent) -> Game:
    require_choice("action", gettext("The action"), action, _CHANGES)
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


def _undo(game: Game, sent: Sent) -> None:
    if not game.finished:
        game.auto = False
        _go_to(game, game.called - 1)


def _jump(game: Game, sent: Sent) -> None:
    call = _number(sent, "call", gettext("The call"))
    require_range("call", gettext("The call"), call, 0, len(game.order))
    game.auto = game.finished = False
    _go_to(game, call)


def _start_auto(game: Game, sent: Sent) -> None:
    game.auto = not game.finished
    _go_to(game, game.called or 1)


def _set_pace(game: Game, sent: Sent) -> None:
    game.pace = _number(sent, "pace", gettext("The pace"))
    require_pace(game.pace)


def _set_pattern(game: Game, sent: Sent) -> None:
    recipe = game.draw.recipe
    game.pattern = chosen_pattern(sent, recipe.grid)
    require_pattern(game.pattern, recipe.grid, recipe.free)
    game.players.update(claimed_at=None)
    plans.replan(game)


def _set_plan(game: Game, sent: Sent) -> None:
    target = _number(sent, "target", gettext("The call")) if sent.get("target", "").strip() else 0
    plans.replan(game, ending="one-winner" if sent.get("one_winner") else "natural", target=target)


def _set_absent(game: Game, sent: Sent) -> None:
    _take_out(game, _cards(game, sent, "absent"))


def _take_out(game: Game, cards: list[int]) -> None:
    require_one_in_play(cards, game.current_draw.recipe.cards)
    game.out_of_play = cards
    game.wins = [win for win in game.wins if win["card"] not in cards]
    plans.replan(game)


def _cards(game: Game, sent: Sent, field: str) -> list[int]:
    return read_card_numbers(field, sent.get(field, ""), game.current_draw.recipe.cards)


def _reserve(game: Game, sent: Sent) -> None:
    game.on_paper = _cards(game, sent, "paper")
    if held := game.players.filter(card__in=game.on_paper).first():
        raise Refusal("paper", gettext("Card {card} is on a screen: free it first.").format(card=held.card))


def _free(game: Game, sent: Sent) -> None:
    if not game.players.filter(card__in=_cards(game, sent, "free")).delete()[0]:
        raise Refusal("free", gettext("Type the number of a card that is on a screen."))


def _setting(name: str, value: object) -> Change:
    return lambda game, sent: setattr(game, name, value)


def _check(game: Game, sent: Sent) -> None:
    numbers = _cards(game, sent, "card")
    if len(numbers) != 1:
        raise Refusal("card", gettext("Type the one number that is printed under the card’s squares."))
    game.checked, game.auto = numbers[0], False
    game.judge(numbers[0])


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
    game.play += 1
    game.players.update(claimed_at=None)
    if plans.is_planned(game):  # After playing on, back to the pattern that the plan is for.
        game.pattern = game.draw.recipe.pattern
    plans.replan_or_leave_to_chance(game)


def _new_round(game: Game, sent: Sent) -> None:
    _finish(game, sent)
    game.round = next_round(game.class_set, game.round)
    _restart(game, sent)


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
        raise Refusal(field, not_a_number(what, typed))
    return int(typed)


_MOVES: dict[str, Change] = {
    "next": _next,
    "tick": _next,
    "undo": _undo,
    "reveal": _setting("revealed", True),
    "new-round": _new_round,
}
_CHANGES = _MOVES | {
    "go": _jump,
    "auto": _start_auto,
    "pause": _setting("auto", False),
    "pace": _set_pace,
    "pattern": _set_pattern,
    "absent": _set_absent,
    "check": _check,
    "hide": _setting("checked", None),
    "plan": _set_plan,
    "open": lambda game, sent: joining.open_joining(game),
    "lock": _setting("locked", True),
    "show-call": _setting("shows_call", True),
    "hide-call": _setting("shows_call", False),
    "paper": _reserve,
    "free": _free,
    "drop-spares": lambda game, sent: _take_out(game, sorted(game.out_of_play + joining.spare_cards(game))),
    "finish": _finish,
    "restart": _restart,
}
