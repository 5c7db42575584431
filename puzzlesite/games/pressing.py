"""Applying presses to a stored game: one at a time, whichever screens send them, and each only once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext

from generators.bingo import Card
from generators.bingo.game import GameState, Position
from generators.bingo.rules.catching_up import Press, apply, catch_up
from generators.refusal import Refusal, require_choice
from puzzlesite.games import presence
from puzzlesite.games.commands import COMMANDS, Fields
from puzzlesite.games.models import AppliedPress, Game
from puzzlesite.games.playing import lock, save_state
from puzzlesite.web.transactions import atomically


class Sent(NamedTuple):
    """A press as it arrived. A plain form has no `key`, and says what it saw with its `position` field."""

    action: str
    fields: Fields
    key: str = ""
    saw: Position | None = None


@dataclass
class Outcome:
    game: Game
    # For each action that was refused, why.
    refusals: dict[str, str] = field(default_factory=dict)
    reordered: bool = False


def press(game: Game, action: str, fields: Fields | None = None) -> Outcome:
    return run_presses(game, [Sent(action, fields or {})])


@atomically
def run_presses(game: Game, sent: Sequence[Sent], *, late: bool = False, keep: str = "") -> Outcome:
    """Presses are `late` if they were made offline. Those may raise Diverged, and then nothing is saved."""
    game = lock(game)
    done = set(game.applied_presses.filter(key__in=[e.key for e in sent]).values_list("key", flat=True))
    fresh = [each for each in sent if each.key not in done]
    outcome, before = Outcome(game), game.read_state(with_names=True)
    after = _next_state(outcome, before, fresh, late, keep)
    keys = {each.key for each in fresh if each.key}
    AppliedPress.objects.bulk_create(AppliedPress(game=game, key=key) for key in keys)
    if after != before or any(each.action == "open" for each in fresh):
        _save(game, before, after, late)
    outcome.reordered = after.round == before.round and after.plan != before.plan
    outcome.reordered &= not after.from_bag and not before.from_bag and after.order != before.order
    return outcome


def _next_state(outcome: Outcome, state: GameState, sent: Sequence[Sent], late: bool, keep: str) -> GameState:
    presses = [press for each in sent if (press := _as_press(outcome, state, each))]
    return (
        catch_up(state, presses, _just_claimed(outcome.game, state), keep) if late else apply(state, presses)
    )


def _as_press(outcome: Outcome, state: GameState, sent: Sent) -> Press | None:
    """A press that is refused changes nothing, and does not stop those after it."""
    try:
        require_choice("action", gettext("The action"), sent.action, COMMANDS)
        command = COMMANDS[sent.action](outcome.game, sent.fields)
        if not command.is_valid():
            name, messages = next(iter(command.errors.items()))
            raise Refusal(name, str(messages[0]))
    except Refusal as refusal:
        outcome.refusals[sent.action] = refusal.message
        return None

    def rule(state: GameState) -> GameState:
        try:
            return command.apply(state)
        except Refusal as refusal:
            outcome.refusals[sent.action] = refusal.message
            return state

    saw = state.position if sent.fields.get("position") == outcome.game.position else sent.saw
    return Press(rule, command.scope, saw)


def _just_claimed(game: Game, state: GameState) -> list[Card]:
    claims = {card: screen.claim for card, screen in state.screens.items() if screen.claim}
    return game.cards(card for card, claim in claims.items() if claim.calls == state.called)


def _save(game: Game, before: GameState, after: GameState, late: bool) -> None:
    if after.auto and (late or not before.auto):
        presence.expect_board(game, presence.board_is_in_use(game))
    elif after.paused_by == "board":
        presence.expect_board(game, False)
    # Auto-call's timer runs from this, so a press that leaves the calls alone must not hold the next one back.
    if not (before.auto and after.auto) or (after.called, after.pace) != (before.called, before.pace):
        game.updated = timezone.now()
    save_state(game, before, after)
