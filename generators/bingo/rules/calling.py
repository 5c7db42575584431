"""Making calls, from the round's order or from a bag, by hand or on a timer."""

from dataclasses import replace

from generators.bingo.calls import planned_calls, require_pace
from generators.bingo.game import GameState
from generators.bingo.rules.answers import was_revealed
from generators.refusal import Refusal, require_range
from generators.translation import gettext

# Auto-call that no screen has kept going for this many seconds past its pace has stopped: the laptop was closed.
ABANDONED = 30


def next_call(state: GameState) -> GameState:
    return state if state.finished or state.from_bag else moved_to(state, state.called + 1)


def undo(state: GameState) -> GameState:
    """Takes back the last thing that the room saw: an answer, or else a call."""
    if state.finished:
        return state
    if was_revealed(state):
        shown = tuple(call for call in state.shown if call != state.called)
        return replace(pause(state), shown=shown)
    return moved_to(pause(state), state.called - 1)


def go_to_call(state: GameState, call: int) -> GameState:
    require_range("call", gettext("The call"), call, 0, len(state.order))
    return moved_to(replace(state, auto=False, finished=False), call)


def moved_to(state: GameState, call: int) -> GameState:
    last = len(state.order)
    call = max(0, min(call, last))
    shown = tuple(each for each in state.shown if each <= call)
    return replace(state, called=call, checked=(), shown=shown, auto=state.auto and call < last, paused_by="")


# From a bag


def set_from_bag(state: GameState, from_bag: bool) -> GameState:
    if from_bag:
        return state if state.from_bag else with_order(pause(state), state.calls_made)
    if state.calls_made != planned_calls(state.plan, state.round)[: state.called]:
        message = gettext("Calls have been drawn from the bag: restart, or take a new round, to change back.")
        raise Refusal("bag", message)
    return with_order(state, None)


def draw(state: GameState, entry: str) -> GameState:
    """The teacher says what came out of the bag."""
    if state.finished or state.drawn is None:
        return state
    if entry not in state.recipe.entries:
        raise Refusal("drawn", gettext("That is not in this game’s list."))
    if entry in state.calls_made:
        raise Refusal("drawn", gettext("That has been called already."))
    if state.drawn[state.called : state.called + 1] != (entry,):
        state = with_order(state, (*state.calls_made, entry))
    return moved_to(state, state.called + 1)


def with_order(state: GameState, drawn: tuple[str, ...] | None) -> GameState:
    """A win, or an answer that was shown, belongs to the calls that led to it, and goes if they do."""
    changed = replace(state, drawn=drawn)
    same = calls_in_common(state, changed)
    return replace(
        changed,
        wins=tuple(win for win in state.wins if win.call <= same),
        shown=tuple(call for call in state.shown if call <= same),
    )


def calls_in_common(one: GameState, other: GameState) -> int:
    pairs = list(zip(one.order, other.order, strict=False))
    return next((count for count, (a, b) in enumerate(pairs) if a != b), len(pairs))


# Auto-call


def start_auto_call(state: GameState) -> GameState:
    if state.finished or state.from_bag:
        return state
    return moved_to(replace(state, auto=True), state.called or 1)


def pause(state: GameState, because: str = "") -> GameState:
    return replace(state, auto=False, paused_by=because)


def set_pace(state: GameState, seconds: int) -> GameState:
    require_pace(seconds)
    return replace(state, pace=seconds)


def auto_call_has_lapsed(pace: int, seconds_idle: float) -> bool:
    return seconds_idle >= pace + ABANDONED


def timed_call(state: GameState, seconds_idle: float, board_is_cut_off: bool) -> GameState:
    """A screen's timer has run out. Every screen has one, and only the first of them makes the call."""
    # A little early is allowed, because a screen's timer and the server's clock never quite agree.
    if not state.auto or seconds_idle <= state.pace - 1:
        return state
    return pause(state, "board") if board_is_cut_off else next_call(state)
