"""The rules of a game. Each command takes a state and gives the next one, or raises a Refusal.

Nothing here reads a clock or a database. Every claim, wherever it is shown, is decided by `judge`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generators.bingo.calls import MAX_ROUND, planned_calls, require_pace
from generators.bingo.cards import Card
from generators.bingo.checking import Verdict, check
from generators.bingo.game import GameState, Result, Win
from generators.bingo.patterns import require_pattern
from generators.bingo.recipe import Recipe, require_one_in_play
from generators.refusal import Refusal, require_range
from generators.translation import gettext

# Auto-call that no screen has kept going for this many seconds past its pace has stopped: the laptop was closed.
_ABANDONED = 30


# Calling


def next_call(state: GameState) -> GameState:
    return state if state.finished else _moved_to(state, state.called + 1)


def undo(state: GameState) -> GameState:
    return state if state.finished else _moved_to(replace(state, auto=False), state.called - 1)


def go_to_call(state: GameState, call: int) -> GameState:
    require_range("call", gettext("The call"), call, 0, len(state.order))
    return _moved_to(replace(state, auto=False, finished=False), call)


def reveal_answer(state: GameState) -> GameState:
    return replace(state, revealed=True)


def _moved_to(state: GameState, call: int) -> GameState:
    last = len(state.order)
    call = max(0, min(call, last))
    return replace(state, called=call, checked=None, revealed=False, auto=state.auto and call < last)


def start_auto_call(state: GameState) -> GameState:
    return _moved_to(replace(state, auto=not state.finished), state.called or 1)


def pause(state: GameState) -> GameState:
    return replace(state, auto=False)


def set_pace(state: GameState, seconds: int) -> GameState:
    require_pace(seconds)
    return replace(state, pace=seconds)


def auto_call_has_lapsed(pace: int, seconds_idle: float) -> bool:
    return seconds_idle >= pace + _ABANDONED


def auto_call_is_due(state: GameState, seconds_idle: float) -> bool:
    # A little early is allowed, because a screen's timer and the server's clock never quite agree.
    return state.auto and seconds_idle > state.pace - 1


# Judging


@dataclass(frozen=True)
class Judgement:
    card: int
    verdict: Verdict
    out_of_play: bool

    @property
    def won(self) -> bool:
        return self.verdict.won and not self.out_of_play


def judge(state: GameState, cards: Sequence[Card], calls: int | None = None) -> list[Judgement]:
    """How the cards stand on the calls made, or on only the first so many of those."""
    verdicts, out = check(cards, state.calls_made[:calls], state.pattern), set(state.out_of_play)
    return [
        Judgement(card.number, verdict, card.number in out)
        for card, verdict in zip(cards, verdicts, strict=True)
    ]


def check_card(state: GameState, card: Card) -> GameState:
    """The teacher checks a card: its verdict goes on show, and auto-call waits."""
    return _with_any_win(replace(state, checked=card.number, auto=False), card)


def hide_verdict(state: GameState) -> GameState:
    return replace(state, checked=None)


def claim(state: GameState, card: Card) -> GameState:
    """A pupil presses Bingo. Only a new win stops auto-call, so that a false claim cannot hold up the game."""
    if state.finished or card.number not in state.screens or state.screens[card.number] == state.called:
        return state
    claimed = _with_any_win(replace(state, screens={**state.screens, card.number: state.called}), card)
    return claimed if claimed.wins == state.wins else pause(claimed)


def _with_any_win(state: GameState, card: Card) -> GameState:
    (judged,) = judge(state, [card])
    if state.finished or not judged.won or judged.verdict.call is None:
        return state
    win = Win(card.number, state.pattern, judged.verdict.call, state.holder_of(card.number))
    return state if win in state.wins else replace(state, wins=(*state.wins, win))


# The pattern, the cards in play and the plan


def set_pattern(state: GameState, pattern: str) -> GameState:
    require_pattern(pattern, state.recipe.format)
    return _following_changes(_without_claims(replace(state, pattern=pattern)))


def set_out_of_play(state: GameState, cards: Sequence[int]) -> GameState:
    require_one_in_play(cards, state.recipe.cards)
    wins = tuple(win for win in state.wins if win.card not in cards)
    return _following_changes(replace(state, out_of_play=tuple(cards), wins=wins))


def take_spares_out_of_play(state: GameState) -> GameState:
    return set_out_of_play(state, sorted([*state.out_of_play, *state.spare_cards]))


def set_plan(state: GameState, ending: str, target: int) -> GameState:
    if state.plan.ending == "together":
        message = gettext("These cards were dealt to win together, so they take no other plan.")
        raise Refusal("ending", message)
    if state.called:
        message = gettext("The calls have begun: restart, or take a new round, to change the plan.")
        raise Refusal("ending", message)
    plan = replace(
        state.recipe, pattern=state.pattern, absent=state.out_of_play, ending=ending, target=target
    )
    try:
        planned_calls(plan, state.round)
    except Refusal as refusal:
        raise Refusal("ending", refusal.message) from refusal
    return replace(state, plan=plan)


def _following_changes(state: GameState) -> GameState:
    """Plans again for today's pattern and cards. Once a call is made the order holds, so that paper stays right."""
    if state.called or not state.plan.reorders_calls:
        return state
    return set_plan(state, state.plan.ending, state.plan.target)


def _without_claims(state: GameState) -> GameState:
    return replace(state, screens=dict.fromkeys(state.screens))


# Cards on screens


def set_locked(state: GameState, locked: bool) -> GameState:
    return replace(state, locked=locked)


def set_shows_call(state: GameState, shown: bool) -> GameState:
    return replace(state, shows_call=shown)


def join(state: GameState) -> GameState:
    """A new screen takes the first of the `spare_cards`."""
    if state.locked:
        raise Refusal("code", gettext("This game is not taking new players. Ask your teacher."))
    if not state.spare_cards:
        raise Refusal("code", gettext("All the cards are taken, or out of play. Tell your teacher."))
    return replace(state, screens={**state.screens, state.spare_cards[0]: None})


def reserve_for_paper(state: GameState, cards: Sequence[int]) -> GameState:
    if held := sorted(state.screens.keys() & cards):
        raise Refusal("paper", gettext("Card {card} is on a screen: free it first.").format(card=held[0]))
    return replace(state, on_paper=tuple(cards))


def free_cards(state: GameState, cards: Sequence[int]) -> GameState:
    if state.screens.keys().isdisjoint(cards):
        raise Refusal("free", gettext("Type the number of a card that is on a screen."))
    return replace(state, screens={card: at for card, at in state.screens.items() if card not in cards})


# Rounds


def begin(recipe: Recipe, plan: Recipe, round: int, pace: int) -> GameState:
    planned_calls(plan, round)  # Refuses, before there is a game, if this round cannot be planned.
    return GameState(
        recipe=recipe, plan=plan, round=round, pattern=plan.pattern, out_of_play=plan.absent, pace=pace
    )


def finish(state: GameState) -> GameState:
    if state.called and not state.finished:
        result = Result(state.round, state.called, state.standing_wins)
        state = replace(state, results=(*state.results, result))
    return replace(state, finished=True, auto=False, checked=None)


def restart(state: GameState) -> GameState:
    if state.standing_wins:  # A false start is not worth keeping, but a winner is.
        state = finish(state)
    # After playing on for another pattern, back to the one that the plan is for.
    pattern = state.plan.pattern if state.is_planned else state.pattern
    state = replace(state, finished=False, auto=False, wins=(), play=state.play + 1, pattern=pattern)
    state = _without_claims(_moved_to(state, 0))
    try:
        return _following_changes(state)
    except Refusal:  # The game must go ahead even if its old plan no longer can.
        return set_plan(state, "natural", 0)


def new_round(state: GameState, rounds_played: Sequence[int]) -> GameState:
    return restart(replace(finish(state), round=round_after([state.round, *rounds_played])))


def round_after(rounds_played: Sequence[int]) -> int:
    """The next round whose call order has not been heard."""
    return max(rounds_played, default=0) % MAX_ROUND + 1
