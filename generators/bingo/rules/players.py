"""Who is playing: on paper, on a screen, or not at all."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from generators.bingo.game import GameState, Screen
from generators.bingo.recipe import require_one_in_play
from generators.bingo.rules.rounds import following_changes
from generators.bingo.versions import deal
from generators.refusal import Refusal
from generators.translation import gettext

MAX_WAITING = 200
# No more cards are dealt for latecomers once this many screens hold one.
MAX_SCREENS_WITH_NEW_CARDS = 500


def set_out_of_play(state: GameState, cards: Iterable[int]) -> GameState:
    out = tuple(sorted(set(cards)))
    require_one_in_play(out, state.recipe.cards)
    return following_changes(replace(state, out_of_play=out))


def take_unheld_out_of_play(state: GameState) -> GameState:
    return set_out_of_play(state, [*state.out_of_play, *state.unheld_cards])


def set_on_paper(state: GameState, cards: Iterable[int]) -> GameState:
    paper = tuple(sorted(set(cards)))
    if held := sorted(state.screens.keys() & paper):
        message = gettext("Card {card} is on a screen: take it back first.")
        raise Refusal("paper", message.format(card=held[0]))
    return replace(state, on_paper=paper, paper_asked=True)


def set_locked(state: GameState, locked: bool) -> GameState:
    return replace(state, locked=locked)


def set_shows_call(state: GameState, shown: bool) -> GameState:
    return replace(state, shows_call=shown)


def free_cards(state: GameState, cards: Iterable[int]) -> GameState:
    kept = {card: state.screens[card] for card in state.screens.keys() - set(cards)}
    if len(kept) == len(state.screens):
        raise Refusal("free", gettext("Type the number of a card that is on a screen."))
    return replace(state, screens=kept)


# Joining


def require_open(state: GameState) -> None:
    if state.locked:
        raise Refusal("code", gettext("This game is not taking new players. Ask your teacher."))


def join_as_guest(state: GameState, key: str) -> GameState:
    """The screen takes a card that is nobody's. A planned order never changes for it, as it may be on paper."""
    spare = next((card for card in state.unheld_cards if card not in state.holders), None)
    if spare:
        return _given(state, spare, Screen(key))
    if len(state.screens) < MAX_SCREENS_WITH_NEW_CARDS:
        with suppress(Refusal):  # The set may be as large as a set can be.
            larger = replace(state.recipe, cards=state.recipe.cards + 1)
            deal(larger)
            return _given(replace(state, recipe=larger), larger.cards, Screen(key))
    left_out = set(state.out_of_play) - {*state.holders, *state.on_paper, *state.screens}
    if not left_out:
        raise Refusal("code", gettext("All the cards are taken. Tell your teacher."))
    return _given(state, min(left_out), Screen(key))


def ask_for_own_card(state: GameState, key: str, name: str) -> GameState:
    """The screen waits for the teacher, whether or not the name is in the class, so it learns nothing."""
    if len(state.waiting) >= MAX_WAITING:
        raise Refusal("name", gettext("Too many players are waiting. Tell your teacher."))
    return replace(state, waiting={**state.waiting, key: name})


def let_in(state: GameState, cards: Mapping[str, int | None]) -> GameState:
    """Gives each waiting screen a pupil's card, from wherever it was, or with None a guest's."""
    was_out = state.out_of_play
    for key, card in cards.items():
        if key not in state.waiting:
            continue
        if card is None:
            state = join_as_guest(state, key)
        elif card in state.holders:
            state = _given(state, card, Screen(key, state.holders[card].pupil))
        else:
            raise Refusal("let-in", gettext("Nobody in the class has card {card}.").format(card=card))
    return state if state.out_of_play == was_out else following_changes(state)


def turn_away(state: GameState, key: str) -> GameState:
    return replace(state, waiting={other: name for other, name in state.waiting.items() if other != key})


def _given(state: GameState, card: int, screen: Screen) -> GameState:
    return replace(
        turn_away(state, screen.key),
        screens={**state.screens, card: screen},
        on_paper=tuple(other for other in state.on_paper if other != card),
        out_of_play=tuple(other for other in state.out_of_play if other != card),
    )
