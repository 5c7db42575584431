from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generators.bingo import Recipe, deal, first_winners, rules
from generators.bingo.game import Result, Win
from generators.refusal import Refusal
from tests.lists import words
from tests.winning import wins

RECIPE = Recipe(seed="rules", entries=words(16), grid=3, cards=4)
CARDS = deal(RECIPE)
START = rules.begin(RECIPE, RECIPE, 1, 12)
FIRST = first_winners(CARDS, START.order)
WINNER = CARDS[FIRST.cards[0] - 1]
cards = st.sampled_from(CARDS)
COMMANDS = st.one_of(
    st.tuples(st.sampled_from([rules.next_call, rules.undo, rules.join, rules.finish, rules.restart])),
    st.tuples(st.just(rules.go_to_call), st.integers(0, 16)),
    st.tuples(st.sampled_from([rules.check_card, rules.claim]), cards),
    st.tuples(st.just(rules.set_pattern), st.sampled_from(["line", "corners", "full"])),
    st.tuples(
        st.sampled_from([rules.set_out_of_play, rules.free_cards]), st.lists(st.integers(1, 4), unique=True)
    ),
    st.tuples(st.just(rules.new_round), st.just([])),
)


@given(st.lists(COMMANDS, min_size=20, max_size=60))
def test_whatever_is_pressed_every_win_is_true_on_its_call_and_not_before(commands):
    state = START
    for rule, *arguments in commands:
        try:
            state = rule(state, *arguments)
        except Refusal:
            continue
        assert len(set(state.wins)) == len(state.wins)
        for win in state.wins:
            card = CARDS[win.card - 1]
            assert wins(card, state.order[: win.call], win.pattern)
            assert not wins(card, state.order[: win.call - 1], win.pattern)


def test_a_check_and_a_claim_record_the_same_win_once():
    state = rules.go_to_call(replace(START, screens={WINNER.number: None}), FIRST.call)
    win = (Win(WINNER.number, "line", FIRST.call),)
    assert rules.claim(state, WINNER).wins == rules.check_card(state, WINNER).wins == win
    assert rules.check_card(rules.claim(state, WINNER), WINNER).wins == win
    assert rules.claim(rules.undo(state), WINNER).wins == ()
    assert rules.claim(rules.set_out_of_play(state, [WINNER.number]), WINNER).wins == ()


def test_a_restart_keeps_a_round_only_if_it_had_a_winner():
    state = rules.go_to_call(START, FIRST.call)
    assert rules.restart(state).results == ()
    won = rules.check_card(state, WINNER)
    assert (
        rules.restart(won).results == rules.new_round(won, []).results == (Result(1, FIRST.call, won.wins),)
    )


def test_a_plan_cannot_change_once_calls_have_begun():
    with pytest.raises(Refusal, match="calls have begun"):
        rules.set_plan(rules.next_call(START), "one-winner", 0)
