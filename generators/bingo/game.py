"""The state of a game. It is a value: the functions in `rules` turn one into the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from generators.bingo.calls import DEFAULT_PACE, planned_calls
from generators.bingo.recipe import Recipe


class Holder(NamedTuple):
    """Who has a card: the name that it goes by, and a key that stays with the pupil through any renaming."""

    name: str = ""
    pupil: str = ""


@dataclass(frozen=True)
class Win:
    """A card that was checked or claimed, the call that completed its pattern, and who held it then."""

    card: int
    pattern: str
    call: int
    holder: Holder = field(default=Holder(), compare=False)


@dataclass(frozen=True)
class Result:
    """A round that has ended."""

    round: int
    called: int
    wins: tuple[Win, ...]


@dataclass(frozen=True, kw_only=True)
class GameState:
    # The set as it is now. Cards can be added to it during a game.
    recipe: Recipe
    # The same cards, as they were when the call order was settled.
    plan: Recipe
    round: int = 1
    called: int = 0
    pattern: str = "line"
    wins: tuple[Win, ...] = ()
    out_of_play: tuple[int, ...] = ()
    finished: bool = False
    # The card whose verdict is on show, until the next call.
    checked: int | None = None
    # Whether the current clue's answer is on show.
    revealed: bool = False
    auto: bool = False
    pace: int = DEFAULT_PACE
    # Counts rounds and restarts alike, so that pupils' screens know when to clear their marks.
    play: int = 1

    holders: Mapping[int, Holder] = field(default_factory=dict)
    # Each card that is on a pupil's screen, with the number of calls made at its latest claim.
    screens: Mapping[int, int | None] = field(default_factory=dict)
    on_paper: tuple[int, ...] = ()
    locked: bool = False
    shows_call: bool = False

    # Rounds that have ended since the state was loaded, for whoever keeps the history.
    results: tuple[Result, ...] = ()

    @property
    def order(self) -> tuple[str, ...]:
        return planned_calls(self.plan, self.round)

    @property
    def calls_made(self) -> tuple[str, ...]:
        return self.order[: self.called]

    @property
    def standing_wins(self) -> tuple[Win, ...]:
        """A win is set aside while its call is undone, and stands again when that call is made again."""
        return tuple(win for win in self.wins if win.call <= self.called)

    def holder_of(self, card: int) -> Holder:
        """A card on a screen could be anyone's, so it has no name."""
        return Holder() if card in self.screens else self.holders.get(card, Holder())

    @property
    def spare_cards(self) -> list[int]:
        """Cards in play that are neither on paper nor on a screen."""
        taken = {*self.on_paper, *self.out_of_play, *self.screens}
        return [number for number in range(1, self.recipe.cards + 1) if number not in taken]

    @property
    def is_planned(self) -> bool:
        return self.plan.reorders_calls or self.plan.ending == "together"

    @property
    def plan_is_stale(self) -> bool:
        """Whether the pattern or the cards in play have changed since the ending was planned."""
        plan = self.plan
        if plan.ending == "together":
            return self.pattern != plan.pattern
        now = self.pattern, self.out_of_play, self.recipe.cards
        return plan.reorders_calls and (plan.pattern, plan.absent, plan.cards) != now
