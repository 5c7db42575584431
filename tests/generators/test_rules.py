from dataclasses import replace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from generators.bingo import Recipe, deal, first_winners
from generators.bingo.game import Holder, Result, Screen, Win
from generators.bingo.rules import answers, calling, judging, players, rounds
from generators.bingo.rules.catching_up import Diverged, Press, Scope, catch_up
from generators.bingo.rules.name_matching import matches
from generators.refusal import Refusal
from tests.lists import words
from tests.winning import winning_call, wins

RECIPE = Recipe(seed="rules", entries=words(16), grid=3, cards=4)
CARDS = deal(replace(RECIPE, cards=60))
START = rounds.begin(RECIPE, RECIPE, 1, 12)
FIRST = first_winners(CARDS[:4], START.order)
WINNER = CARDS[FIRST.cards[0] - 1]
CLASS = {1: Holder("Amy Brown", "amy"), 2: Holder("Amy Cole", "amy2"), 3: Holder("José Núñez", "jose")}
CLUED = replace(RECIPE, clues=tuple(f"clue {n}" for n in range(16)))


class AnyLesson(RuleBasedStateMachine):
    @initialize(from_bag=st.booleans())
    def begin(self, from_bag):
        self.state, self.screens = calling.set_from_bag(replace(START, holders=CLASS), from_bag), 0

    def apply(self, rule, *arguments):
        before = self.state
        try:
            self.state = rule(before, *arguments)
        except Refusal:
            return
        if self.state.play == before.play and not before.from_bag:
            assert [(win, win.holder) for win in before.wins] == [
                (win, win.holder) for win in self.state.wins[: len(before.wins)]
            ]

    @rule(press=st.sampled_from([calling.next_call, calling.undo, rounds.finish, rounds.carry_on]))
    def press(self, press):
        self.apply(press)

    @rule(call=st.integers(0, 16), entries=st.lists(st.sampled_from(RECIPE.entries), max_size=8))
    def call_several(self, call, entries):
        self.apply(calling.go_to_call, call)
        for entry in entries:
            self.apply(calling.draw, entry)

    @rule(card=st.sampled_from(CARDS[:6]), by_teacher=st.booleans())
    def shout(self, card, by_teacher):
        self.apply(*((judging.check_cards, [card]) if by_teacher else (judging.claim, card)))

    @rule(pattern=st.sampled_from(["line", "corners", "full"]))
    def change_pattern(self, pattern):
        self.apply(rounds.set_pattern, pattern)

    @rule(
        change=st.sampled_from([players.set_out_of_play, players.set_on_paper, players.free_cards]),
        cards=st.lists(st.integers(1, 4), max_size=3),
    )
    def change_players(self, change, cards):
        self.apply(change, cards)

    @rule(card=st.sampled_from([None, 1, 2, 3]))
    def join(self, card):
        self.screens += 1
        self.apply(players.ask_for_own_card, str(self.screens), "someone")
        self.apply(players.let_in, {str(self.screens): card})

    @rule(again=st.booleans())
    def start_afresh(self, again):
        self.apply(*((rounds.restart,) if again else (rounds.new_round, [])))

    @invariant()
    def every_win_is_true_on_its_call_and_not_before(self):
        state = self.state
        assert len(set(state.wins)) == len(state.wins)
        assert len(set(state.calls_made)) == state.called
        for win in state.wins:
            assert wins(CARDS[win.card - 1], state.order[: win.call], win.pattern)
            assert not wins(CARDS[win.card - 1], state.order[: win.call - 1], win.pattern)

    @invariant()
    def a_screen_has_neither_a_paper_card_nor_someone_elses(self):
        for card, screen in self.state.screens.items():
            assert card not in self.state.on_paper
            assert screen.pupil == CLASS.get(card, Holder()).pupil


TestAnyLesson = AnyLesson.TestCase
TestAnyLesson.settings = settings(max_examples=40, stateful_step_count=40)


def on_screens(state, *cards):
    return replace(state, screens={card.number: Screen(str(card.number)) for card in cards})


def test_a_check_and_a_claim_record_the_same_win_once():
    state = calling.go_to_call(on_screens(START, WINNER), FIRST.call)
    win = (Win(WINNER.number, "line", FIRST.call),)
    assert judging.claim(state, WINNER).wins == judging.check_cards(state, [WINNER]).wins == win
    assert judging.check_cards(judging.claim(state, WINNER), [WINNER]).wins == win
    assert judging.claim(calling.undo(state), WINNER).wins == ()


def test_each_claim_is_told_the_truth():
    last = max(CARDS[:4], key=lambda card: winning_call(card, START.order, "line"))
    early = judging.claim(calling.go_to_call(on_screens(START, WINNER, last), FIRST.call - 1), WINNER)
    assert judging.claim_outcome(early, WINNER) == "not-yet"
    assert judging.claim_outcome(calling.next_call(early), WINNER) == ""

    out = judging.claim(players.set_out_of_play(calling.next_call(early), [WINNER.number]), WINNER)
    assert (judging.claim_outcome(out, WINNER), out.wins) == ("out-of-play", ())
    won = judging.claim(players.set_out_of_play(out, []), WINNER)
    assert judging.claim_outcome(won, WINNER) == "won"

    late = judging.claim(calling.go_to_call(won, 16), last)
    assert (judging.claim_outcome(late, last), late.wins) == ("late", won.wins)
    assert judging.claim_outcome(judging.check_cards(late, [last]), last) == "won"


def test_a_held_claim_counts_for_the_pattern_that_it_was_made_for():
    twin = replace(WINNER, number=WINNER.number % 4 + 1)
    state = judging.check_cards(calling.go_to_call(on_screens(START, twin), FIRST.call), [WINNER])
    played_on = rounds.set_pattern(state, "full")
    assert judging.claim(played_on, twin, "line").wins[-1] == Win(twin.number, "line", FIRST.call)
    assert judging.claim(played_on, twin, "own:100000000").wins == state.wins


def test_putting_a_card_out_of_play_keeps_its_win():
    won = judging.check_cards(calling.go_to_call(START, FIRST.call), [WINNER])
    gone_home = players.set_out_of_play(won, [WINNER.number])
    assert (gone_home.wins, judging.judge(gone_home, [WINNER])[0].won) == (won.wins, True)


def test_a_restart_keeps_a_round_only_if_it_had_a_winner():
    state = calling.go_to_call(START, FIRST.call)
    assert rounds.restart(state).results == ()
    won = judging.check_cards(state, [WINNER])
    kept = (Result(1, FIRST.call, won.wins),)
    assert rounds.restart(won).results == rounds.new_round(won, []).results == kept


def test_a_new_round_goes_back_to_the_pattern_that_was_won_first():
    won = judging.check_cards(calling.go_to_call(START, FIRST.call), [WINNER])
    assert rounds.new_round(rounds.set_pattern(won, "full"), []).pattern == "line"
    assert rounds.new_round(rounds.set_pattern(START, "full"), []).pattern == "full"


def test_a_plan_cannot_change_once_calls_have_begun():
    with pytest.raises(Refusal, match="calls have begun"):
        rounds.set_plan(calling.next_call(START), "one-winner", 0)


@pytest.mark.parametrize(("when", "hidden"), [("at-once", []), ("on-press", [0, 2]), ("never", [0, 1, 2])])
def test_an_answer_stays_hidden_unless_it_was_shown(when, hidden):
    state = answers.set_answers(rounds.begin(CLUED, CLUED, 1, 12), when)
    state = calling.next_call(answers.reveal_answer(calling.go_to_call(state, 2)))
    assert answers.hidden_answers(state) == {state.order[call] for call in hidden}


def test_undo_hides_an_answer_before_it_takes_back_its_call():
    asked = calling.next_call(rounds.begin(CLUED, CLUED, 1, 12))
    assert calling.undo(answers.reveal_answer(asked)) == asked
    assert calling.undo(asked).called == 0


def test_a_win_from_a_bag_goes_with_the_draw_that_made_it():
    top_row, other = WINNER.rows[0], next(e for e in RECIPE.entries if e not in WINNER.squares)
    state = calling.set_from_bag(START, True)
    for entry in top_row:
        state = calling.draw(state, entry)
    undone = calling.undo(judging.check_cards(state, [WINNER]))
    assert calling.draw(undone, top_row[2]).standing_wins == (Win(WINNER.number, "line", 3),)
    assert calling.draw(undone, other).wins == ()
    with pytest.raises(Refusal, match="called already"):
        calling.draw(undone, top_row[0])
    with pytest.raises(Refusal, match="drawn from the bag"):
        calling.set_from_bag(state, False)


def test_a_latecomer_gets_a_new_card_and_a_planned_order_holds():
    planned = rounds.set_plan(players.set_on_paper(START, [1, 2, 3, 4]), "one-winner", 0)
    joined = players.join_as_guest(planned, "late")
    assert (list(joined.screens), joined.order, joined.plan_is_stale) == ([5], planned.order, True)


def test_a_full_set_gives_a_latecomer_a_card_that_was_left_out():
    full = replace(RECIPE, cards=2000)
    state = replace(START, recipe=full, on_paper=(1,), out_of_play=tuple(range(2, 2001)), holders=CLASS)
    assert list(players.join_as_guest(players.set_on_paper(state, [1]), "late").screens) == [4]


@pytest.mark.parametrize(
    ("typed", "cards", "doubt"),
    [
        ("jose", [3], ""),
        ("JOSÉ N.", [3], ""),
        ("amy b", [1], ""),
        ("Cole Amy", [2], "paper"),
        ("Amy", [1, 2], "several"),
        ("Josse", [3], "spelling"),
        ("Zed", [], "unknown"),
        ("!", [], "unknown"),
    ],
)
def test_a_typed_name_suggests_a_card_and_says_what_is_doubtful(typed, cards, doubt):
    state = players.ask_for_own_card(replace(START, holders=CLASS, on_paper=(2,)), "screen", typed)
    assert matches(state)["screen"] == (cards, doubt)
    assert matches(players.ask_for_own_card(state, "copycat", typed))["screen"].doubt == (doubt or "twice")


def steps(state, *rules):
    """Presses as a desk would make them, each with the position that it saw."""
    presses = []
    for each in rules:
        scope = {calling.next_call: Scope.STEP, calling.pause: Scope.SETTING}.get(each, Scope.COURSE)
        presses.append(Press(each, scope, state.position))
        state = each(state)
    return presses


def test_a_pause_in_a_drop_counts_wherever_the_game_has_got_to():
    running = calling.start_auto_call(START)
    after = catch_up(calling.next_call(running), steps(running, calling.pause), [])
    assert (after.called, after.auto) == (2, False)


def test_auto_call_that_a_desk_kept_going_has_not_lapsed():
    running = calling.start_auto_call(START)
    after = catch_up(calling.pause(running, "idle"), steps(running, calling.next_call), [])
    assert (after.called, after.auto, after.paused_by) == (2, True, "")


def test_she_can_go_back_to_her_own_round_after_the_other_desk_began_another():
    presses, elsewhere = steps(START, calling.next_call), rounds.new_round(START, [])
    with pytest.raises(Diverged):
        catch_up(elsewhere, presses, [])
    assert catch_up(elsewhere, presses, [], "mine").position == calling.next_call(START).position
    assert catch_up(elsewhere, presses, [], "theirs") == elsewhere


def test_a_claim_that_got_through_before_the_desk_did_is_judged_on_the_calls_that_the_room_heard():
    state = judging.claim(on_screens(START, WINNER), WINNER)
    after = catch_up(state, steps(state, *[calling.next_call] * 16), [WINNER])
    assert (after.wins, judging.claim_outcome(after, WINNER)) == (
        (Win(WINNER.number, "line", FIRST.call),),
        "won",
    )
