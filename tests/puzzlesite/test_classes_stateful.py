"""Any run of edits, prints and games, against a plain record of what the teacher did and saw."""

import itertools
from dataclasses import replace

import pytest
from django.db import transaction
from django.test import Client
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from generators.entries.ranges import read_card_numbers
from puzzlesite.classes.models import Pupil
from tests.pages import parts_of, press, text_of, texts_of
from tests.puzzlesite.builders import RECIPE, address_of, make_class, make_set, make_teacher

TINY = replace(RECIPE, entries=RECIPE.entries[:12], grid=3, cards=3)
which, any_pupil = st.integers(0, 1), st.integers(0, 9)


class Term(RuleBasedStateMachine):
    """Two classes share two sets. A child is known here by an id, whatever she is called."""

    @initialize()
    def begin(self):
        self.saved = transaction.savepoint()
        self.client, teacher = Client(), make_teacher("teacher@example.org")
        self.client.force_login(teacher)
        self.new_names = (f"Child {letter}{other}" for letter in "abcdefg" for other in "abcdefghij")
        self.classes = [
            make_class(teacher, name, [next(self.new_names), next(self.new_names)]) for name in "AB"
        ]
        self.sets = [make_set(teacher, replace(TINY, seed=seed), classes=self.classes) for seed in "xy"]
        self.name = dict(Pupil.objects.values_list("id", "name"))
        self.members = [[pupil.id for pupil in each.pupils.all()] for each in self.classes]
        self.removed = []
        # For each set and class: each child's card, and the child and name last printed on each card.
        self.cards = {pair: {} for pair in itertools.product((0, 1), repeat=2)}
        self.paper = {pair: {} for pair in self.cards}
        self.wins = {pair: [] for pair in self.cards}

    def teardown(self):
        if hasattr(self, "saved"):
            transaction.savepoint_rollback(self.saved)

    def child(self, c, n):
        return self.members[c][n % len(self.members[c])] if self.members[c] else None

    def page(self, s, c):
        return self.client.get(address_of(self.sets[s], self.classes[c]))

    def edit(self, child, **typed):
        assert (
            press(self.client, self.client.get(f"/classes/pupils/{child}/"), "Save", **typed).status_code
            == 200
        )

    @rule(c=which)
    def add(self, c):
        name = next(self.new_names)
        self.client.post(f"/classes/{self.classes[c].id}/add/", {"names": name})
        child = Pupil.objects.get(name=name).id
        self.name[child] = name
        self.members[c].append(child)

    @rule(c=which, n=any_pupil)
    def remove(self, c, n):
        if child := self.child(c, n):
            self.client.post(f"/classes/pupils/{child}/remove/")
            self.members[c].remove(child)
            self.removed.append((c, child))

    @rule()
    def bring_back(self):
        if self.removed:
            c, child = self.removed.pop()
            self.client.post(f"/classes/pupils/{child}/bring-back/")
            self.members[c].append(child)

    @rule(c=which, n=any_pupil)
    def rename(self, c, n):
        if child := self.child(c, n):
            self.name[child] = next(self.new_names)
            self.edit(child, name=self.name[child])

    @rule(c=which, n=any_pupil)
    def move(self, c, n):
        if child := self.child(c, n):
            self.edit(child, school_class=self.classes[1 - c].id)
            self.members[c].remove(child)
            self.members[1 - c].append(child)

    @rule(s=which, c=which, pair=st.permutations([1, 2, 3]))
    def swap(self, s, c, pair):
        one, other, _ = pair
        press(self.client, self.page(s, c), "Swap", one=one, other=other)
        self.cards[s, c] = {
            child: {one: other, other: one}.get(card, card) for child, card in self.cards[s, c].items()
        }

    @rule(s=which, c=which, only=st.none() | st.integers(1, 3))
    def print(self, s, c, only):
        self.client.get(address_of(self.sets[s], self.classes[c], "cards.pdf") + f"&cards={only or ''}")
        for child, card in self.cards[s, c].items():
            if only in (None, card):
                self.paper[s, c][card] = self.name[child]

    @rule(s=which, c=which, card=st.integers(1, 3), finish=st.booleans())
    def play(self, s, c, card, finish):
        started = self.client.post(
            f"/sets/{self.sets[s].id}/call/", {"class": self.classes[c].id, "new_round": ""}
        )
        for action in [{"action": "go", "call": 12}, {"action": "check", "card": card}, {"action": "finish"}][
            : 2 + finish
        ]:
            self.client.post(started.url + "press/", action)
        holder = [f" ({self.name[child]})" for child, held in self.cards[s, c].items() if held == card]
        self.wins[s, c].append(f"One line: Card {card}{''.join(holder)}")

    @invariant()
    def the_pages_agree_with_what_she_did(self):
        for (s, c), before in self.cards.items():
            page = self.page(s, c)
            rows = [(row.bdi.text, int(row.th.text)) for row in parts_of(page, "#seat-table tbody tr")]
            assert sorted(name for name, _ in rows) == sorted(self.name[child] for child in self.members[c])
            assert len({card for _, card in rows}) == len(rows), "two pupils share a card"
            now = {child: dict(rows)[self.name[child]] for child in self.members[c]}
            assert all(now[child] == before[child] for child in now.keys() & before), "a card changed unasked"
            self.cards[s, c] = now

            shown = [win.partition(", on call")[0] for win in texts_of(page, "#play .history .hint")]
            assert shown[::-1] == self.wins[s, c], "history changed"

            wrong = {card for child, card in now.items() if self.paper[s, c].get(card) != self.name[child]}
            if offers := parts_of(page, "#to-print a"):
                assert wrong <= set(read_card_numbers("", offers[0]["href"].rpartition("=")[2], 99))
            else:  # Then either all is printed, or nothing of this class's is and Download PDF is the offer.
                assert not wrong or not any(
                    self.paper[s, c].get(card) == self.name[child] for child, card in now.items()
                )
            assert "No card yet" not in text_of(page, "#to-print")


@pytest.mark.slow
def test_no_card_changes_unasked_no_two_share_one_and_history_never_changes(db):
    run_state_machine_as_test(Term, settings=settings(max_examples=4, stateful_step_count=25))
