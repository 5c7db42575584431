"""Applying what was pressed on a desk, now or while it had no connection."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from generators.bingo.cards import Card
from generators.bingo.game import GameState, Position
from generators.bingo.rules.calling import calls_in_common, moved_to, with_order
from generators.bingo.rules.judging import claim
from generators.bingo.rules.rounds import cleared


class Scope(Enum):
    # A step from the position that the desk saw, such as Next call. From anywhere else it does nothing.
    STEP = 1
    # Part of that desk's own course through the game, such as a check. It goes if she chooses the other desk.
    COURSE = 2
    # True wherever the game is, such as Pause.
    SETTING = 3


class Press(NamedTuple):
    rule: Callable[[GameState], GameState]
    scope: Scope
    saw: Position | None


class Diverged(Exception):
    """Two desks moved on to different places. Only the teacher knows which of them the room heard."""


def apply(state: GameState, presses: Sequence[Press], claimed: Sequence[Card] = ()) -> GameState:
    """Cards that have `claimed` are judged again after each press, since the room was ahead when they did."""
    for press in presses:
        if press.scope is not Scope.STEP or press.saw == state.position:
            state = press.rule(state)
        for card in claimed:
            if state.screens[card.number].claim and not state.win_of(card.number, state.pattern):
                state = claim(state, card)
    return state


def catch_up(
    state: GameState, presses: Sequence[Press], claimed: Sequence[Card], keep: str = ""
) -> GameState:
    """Applies presses that were made offline. If the desks have diverged, `keep` must be "mine" or "theirs"."""
    if (
        presses and state.paused_by == "idle"
    ):  # Auto-call seemed abandoned, but this desk was keeping it going.
        state = replace(state, auto=True, paused_by="")
    start = presses[0].saw if presses else None
    if start is None or start == state.position:
        return apply(state, presses, claimed)
    mine = apply(_returned_to(state, start), presses, claimed)
    if keep == "mine" or mine.position == state.position:
        return mine
    if keep != "theirs" and mine.position != start:
        raise Diverged
    theirs = apply(state, [press for press in presses if press.scope is Scope.SETTING])
    same = calls_in_common(mine, theirs) if mine.play == theirs.play else 0
    checked = (win for win in mine.wins if win.call <= same and win not in theirs.wins)
    return replace(theirs, wins=(*theirs.wins, *checked))


def _returned_to(state: GameState, position: Position) -> GameState:
    if (state.plan, state.round) != (position.plan, position.round):
        state = replace(
            cleared(state, keep=bool(state.standing_wins)), plan=position.plan, round=position.round
        )
    # What was drawn beyond the position stays, as after an undo, in case this desk drew the same.
    is_on_the_way = state.from_bag and position.drawn == state.order[: position.called]
    state = moved_to(state if is_on_the_way else with_order(state, position.drawn), position.called)
    shown = {*state.shown, position.called} if position.revealed else {*state.shown} - {position.called}
    return replace(state, pattern=position.pattern, finished=position.finished, shown=tuple(sorted(shown)))
