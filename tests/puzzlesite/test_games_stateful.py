"""Two desks, a board and pupils' screens, on a network that drops requests, loses replies and repeats itself."""

from dataclasses import replace

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from generators.bingo import call_order, deal
from puzzlesite.games.models import Game
from tests.pages import found_anywhere, text_of
from tests.puzzlesite.builders import HTMX, TELLTALE, make_draw
from tests.puzzlesite.desks import Desk
from tests.winning import winning_call

TINY = replace(TELLTALE, entries=TELLTALE.entries[:12], clues=(), grid=3, cards=3)
CALLS = call_order(TINY)
WINS_ON = {card.number: winning_call(card, CALLS, "line") for card in deal(TINY)}
which, cards = st.integers(0, 1), st.integers(1, 3)
SEEN = set()


class Room(RuleBasedStateMachine):
    """The record kept here is `called`, which is where the game should be, and the `winners` that it must have."""

    @initialize()
    def begin(self):
        self.saved, self.client = transaction.savepoint(), Client()
        self.address = self.client.post(make_draw(TINY).get_absolute_url() + "call/").url
        code = text_of(
            self.client.post(self.address + "press/", {"action": "open"}, headers=HTMX), "#join-code"
        )
        self.phones = {card: Client().post("/join/", {"code": code}).url for card in WINS_ON}
        self.desks = [Desk(self.client, self.address) for _ in range(2)]
        self.called, self.winners, self.delivered = 0, set(), []
        # For each desk: the call from which its unheard presses began, and the winners among them.
        self.began, self.checked = [None, None], [set(), set()]

    def teardown(self):
        if hasattr(self, "saved"):
            transaction.savepoint_rollback(self.saved)

    @rule(d=which, action=st.sampled_from(["next", "next", "undo"]), refreshed=st.booleans())
    def press_online(self, d, action, refreshed):
        desk = self.desks[d]
        if desk.queue:
            return
        if refreshed:
            desk.look()
        was_current = desk.called == self.called
        desk.press(action)
        self.called = desk.called if was_current else self.called
        self.delivered.append((desk, list(desk.queue)))
        desk.send()
        SEEN.add("stale" if not was_current else "live")

    @rule(
        d=which,
        actions=st.lists(st.sampled_from(["next", "next", "next", "undo", 1, 2, 3]), min_size=1, max_size=8),
    )
    def press_offline(self, d, actions):
        desk = self.desks[d]
        desk.late = True
        if self.began[d] is None:
            self.began[d] = desk.called
        for action in actions:
            if action in WINS_ON:
                desk.press("check", card=action)
                self.checked[d] |= {action} if WINS_ON[action] <= desk.called else set()
            else:
                desk.press(action)

    @rule(d=which, keep=st.sampled_from(["mine", "theirs"]), reply_is_lost=st.booleans())
    def reconnect(self, d, keep, reply_is_lost):
        desk, began = self.desks[d], self.began[d]
        if began is None:
            return
        has_diverged = len({began, desk.called, self.called}) == 3
        assert ("diverged" in desk.post().json()) == has_diverged
        if has_diverged:
            assert Game.objects.get().called == self.called
            desk.post(keep=keep)
        if desk.called != began and (keep == "mine" or not has_diverged):
            self.called = desk.called
        SEEN.add(keep if has_diverged else "caught up")
        self.winners |= self.checked[d]
        self.began[d], self.checked[d] = None, set()
        self.delivered.append((desk, list(desk.queue)))
        if not reply_is_lost:  # Otherwise it sends all these again, with whatever is pressed next.
            assert "diverged" not in desk.send()

    @rule(
        d=which,
        here=st.integers(1, 5),
        there=st.integers(1, 2),
        card=cards,
        keep=st.sampled_from(["mine", "theirs"]),
    )
    def both_desks_call_during_a_drop(self, d, here, there, card, keep):
        self.press_offline(d, [*["next"] * here, card])
        for _ in range(there):
            self.press_online(1 - d, "next", refreshed=True)
        self.reconnect(d, keep, reply_is_lost=False)

    @rule(data=st.data(), late=st.booleans())
    def repeat_an_old_request(self, data, late):
        if self.delivered:
            (desk, presses), revision = (
                data.draw(st.sampled_from(self.delivered)),
                Game.objects.get().revision,
            )
            assert desk.post(presses=presses, late=late, keep="mine").json()["state"]["revision"] == revision

    @rule(card=cards)
    def claim(self, card):
        earlier = [win["call"] for win in Game.objects.get().wins if win["call"] <= self.called]
        told = text_of(Client().post(self.phones[card] + "claim/", headers=HTMX), "#claim")
        if WINS_ON[card] > self.called:
            assert told == "Not yet. Keep going!"
        elif WINS_ON[card] <= min(earlier, default=99):
            assert told == "Bingo! You have won."
            self.winners.add(card)

    @invariant()
    def the_board_is_where_the_record_says_and_no_further(self):
        board = self.client.get(self.address + "stage/")
        assert text_of(board, "#current-call") == (CALLS[self.called - 1] if self.called else "")
        assert text_of(board, "#verdict") or found_anywhere(board, CALLS[self.called :]) == []

    @invariant()
    def no_win_is_lost_doubled_or_untrue(self):
        kept = [(win["card"], win["call"]) for win in Game.objects.get().wins]
        assert len(kept) == len(set(kept))
        assert {(card, WINS_ON[card]) for card in self.winners} <= set(kept) <= set(WINS_ON.items())
        SEEN.update(["won"] * bool(kept))


@pytest.mark.slow
def test_nothing_is_lost_or_doubled_and_she_is_asked_only_when_the_desks_have_diverged(db):
    run_state_machine_as_test(Room, settings=settings(max_examples=8, stateful_step_count=30))
    assert {"live", "stale", "caught up", "mine", "theirs", "won"} == SEEN
