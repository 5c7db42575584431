"""The caller's commands. Each is a form that reads what a control sent, and names the rule to apply."""

from collections.abc import Callable, Mapping
from functools import partial

from django import forms
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from generators.bingo import rules
from generators.bingo.game import GameState
from generators.entries.ranges import read_card_numbers
from generators.refusal import Refusal, require_choice
from puzzlesite.bingo.pattern_chooser import pattern_from_form
from puzzlesite.games.joining import give_join_code
from puzzlesite.games.models import Game
from puzzlesite.games.playing import lock, rounds_played, save_state
from puzzlesite.web.fields import TextField, WholeNumberField


class Command(forms.Form):
    def __init__(self, game: Game, data: Mapping[str, str]) -> None:
        super().__init__(data)
        self.game = game

    def is_wanted(self, state: GameState) -> bool:
        return True

    def apply(self, state: GameState) -> GameState:
        raise NotImplementedError

    def card_numbers(self, field: str, state: GameState) -> list[int]:
        return read_card_numbers(field, self.cleaned_data[field], state.recipe.cards)


class Button(Command):
    """A command that sends nothing but its name."""

    def __init__(self, rule: Callable[[GameState], GameState], game: Game, data: Mapping[str, str]) -> None:
        super().__init__(game, data)
        self._rule = rule

    def apply(self, state: GameState) -> GameState:
        return self._rule(state)


class Move(Button):
    """A button that names the call that it saw, so that a second copy of it finds nothing to do."""

    def is_wanted(self, state: GameState) -> bool:
        return self.data.get("position") == self.game.position


class TimedCall(Move):
    def is_wanted(self, state: GameState) -> bool:
        return super().is_wanted(state) and rules.auto_call_is_due(state, self.game.seconds_idle)


def _new_round(game: Game, data: Mapping[str, str]) -> Command:
    return Move(
        lambda state: rules.new_round(state, rounds_played(game.class_set, game.school_class)), game, data
    )


class GoToCall(Command):
    call = WholeNumberField(label=gettext_lazy("The call"))

    def apply(self, state: GameState) -> GameState:
        return rules.go_to_call(state, self.cleaned_data["call"])


class SetPace(Command):
    pace = WholeNumberField(label=gettext_lazy("The pace"))

    def apply(self, state: GameState) -> GameState:
        return rules.set_pace(state, self.cleaned_data["pace"])


class SetPattern(Command):
    def apply(self, state: GameState) -> GameState:
        return rules.set_pattern(state, pattern_from_form(self.data, state.recipe.format.layout))


class SetPlan(Command):
    one_winner = forms.BooleanField(required=False)
    target = WholeNumberField(label=gettext_lazy("The call"), required=False)

    def apply(self, state: GameState) -> GameState:
        ending = "one-winner" if self.cleaned_data["one_winner"] else "natural"
        return rules.set_plan(state, ending, self.cleaned_data["target"] or 0)


class SetOutOfPlay(Command):
    absent = TextField()

    def apply(self, state: GameState) -> GameState:
        return rules.set_out_of_play(state, self.card_numbers("absent", state))


class CheckCard(Command):
    card = TextField()

    def apply(self, state: GameState) -> GameState:
        numbers = self.card_numbers("card", state)
        if len(numbers) != 1:
            raise Refusal("card", gettext("Type the one number that is printed under the card’s squares."))
        return rules.check_card(state, self.game.cards(numbers)[0])


class OpenJoining(Command):
    def apply(self, state: GameState) -> GameState:
        give_join_code(self.game)
        return rules.set_locked(state, False)


class ReserveForPaper(Command):
    paper = TextField()

    def apply(self, state: GameState) -> GameState:
        return rules.reserve_for_paper(state, self.card_numbers("paper", state))


class FreeCards(Command):
    free = TextField()

    def apply(self, state: GameState) -> GameState:
        return rules.free_cards(state, self.card_numbers("free", state))


COMMANDS: dict[str, Callable[[Game, Mapping[str, str]], Command]] = {
    "next": partial(Move, rules.next_call),
    "tick": partial(TimedCall, rules.next_call),
    "undo": partial(Move, rules.undo),
    "reveal": partial(Move, rules.reveal_answer),
    "new-round": _new_round,
    "go": GoToCall,
    "auto": partial(Button, rules.start_auto_call),
    "pause": partial(Button, rules.pause),
    "pace": SetPace,
    "pattern": SetPattern,
    "absent": SetOutOfPlay,
    "check": CheckCard,
    "hide": partial(Button, rules.hide_verdict),
    "plan": SetPlan,
    "open": OpenJoining,
    "lock": partial(Button, partial(rules.set_locked, locked=True)),
    "show-call": partial(Button, partial(rules.set_shows_call, shown=True)),
    "hide-call": partial(Button, partial(rules.set_shows_call, shown=False)),
    "paper": ReserveForPaper,
    "free": FreeCards,
    "drop-spares": partial(Button, rules.take_spares_out_of_play),
    "finish": partial(Button, rules.finish),
    "restart": partial(Button, rules.restart),
}


@transaction.atomic
def run_command(game: Game, action: str, data: Mapping[str, str]) -> Game:
    """Applies one command at a time, whichever screens send them, and returns the game as it then is."""
    require_choice("action", gettext("The action"), action, COMMANDS)
    game = lock(game)
    command, state = COMMANDS[action](game, data), game.read_state(with_names=action == "check")
    if not command.is_valid():
        field, messages = next(iter(command.errors.items()))
        raise Refusal(field, str(messages[0]))
    if command.is_wanted(state):
        changed = command.apply(state)
        game.updated = timezone.now()
        save_state(game, state, changed)
    return game
