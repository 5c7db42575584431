"""What the caller's screen shows. It is built from the calls made, so it cannot give away one to come."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext

from generators.bingo import call_label, plan_name
from generators.bingo.calls import plan_code
from generators.bingo.game import GameState
from generators.bingo.rules import Judgement, judge
from generators.entries.faces import Face, face_of
from generators.text import listed
from puzzlesite.bingo.pattern_chooser import PatternPicture, pattern_picture
from puzzlesite.games.models import Game, card_in_words

_RECENT = 4


class CheckedSquare(NamedTuple):
    face: Face
    called: bool
    in_pattern: bool


class CheckedCard(NamedTuple):
    holder: str
    judged: Judgement
    winning_call: Face | None
    rivals: str
    rows: list[tuple[CheckedSquare, ...]]


class Standings(NamedTuple):
    won: list[str]
    one_away: list[str]


@dataclass(frozen=True)
class Stage:
    """For stage.html."""

    game: Game
    state: GameState

    @cached_property
    def _made(self) -> tuple[str, ...]:
        return self.state.calls_made

    def _label(self, entry: str) -> Face:
        return face_of(call_label(self.state.recipe, entry))

    @cached_property
    def clue(self) -> str:
        return self.state.recipe.clue_for.get(self._made[-1], "") if self._made else ""

    @property
    def answer_is_hidden(self) -> bool:
        return bool(self.clue) and not self.state.revealed

    @property
    def current(self) -> Face | None:
        if not self._made:
            return None
        return face_of(self.clue) if self.clue else self._label(self._made[-1])

    @cached_property
    def last_entry(self) -> Face | None:
        return face_of(self._made[-1]) if self._made and not self.answer_is_hidden else None

    @property
    def answer(self) -> Face | None:
        return self.last_entry if self.clue else None

    @property
    def recent(self) -> list[tuple[int, Face]]:
        """The few calls before the current one, latest first, each with its number."""
        earlier = list(enumerate(self._made[:-1], 1))[-_RECENT:]
        return [(number, self._label(entry)) for number, entry in reversed(earlier)]

    @cached_property
    def number_board(self) -> list[tuple[str, list[tuple[str, bool]]]]:
        made, rows = set(self._made), self.state.recipe.format.board
        return [(heading, [(entry, entry in made) for entry in row]) for heading, row in rows.items()]

    @property
    def word_board(self) -> list[Face]:
        shown = self._made[:-1] if self.answer_is_hidden else self._made
        return [face_of(entry) for entry in sorted(shown, key=_board_order)]

    @cached_property
    def pattern(self) -> PatternPicture:
        return pattern_picture(self.state.pattern, self.state.recipe.format.layout)

    @cached_property
    def plan_code(self) -> str:
        return plan_code(self.state.plan, self.state.round)

    @property
    def plan_may_pick_an_unheld_card(self) -> bool:
        state = self.state
        return bool(state.screens and not state.called and state.plan.reorders_calls and state.spare_cards)

    @cached_property
    def claims(self) -> list[Judgement]:
        """Earliest winners first. A claim stays through the next call, so that one made just before is not missed."""
        claims = [
            judge(self.state, self.game.cards([card]), claimed_at)[0]
            for card, claimed_at in self.state.screens.items()
            if claimed_at is not None and 0 <= self.state.called - claimed_at <= 1
        ]
        return sorted(claims, key=lambda claim: (not claim.won, claim.verdict.call or 0))

    @property
    def winning_claims(self) -> int:
        return sum(claim.won for claim in self.claims)

    @cached_property
    def checked(self) -> CheckedCard | None:
        if not self.state.checked:
            return None
        (card,), free = self.game.cards([self.state.checked]), self.game.current_draw.look.free_label or "★"
        (judged,) = judge(self.state, [card])
        squares = [
            CheckedSquare(
                face_of(entry or free), entry is None or entry in self._made, place in judged.verdict.squares
            )
            for place, entry in enumerate(card.squares)
        ]
        call = judged.verdict.call
        return CheckedCard(
            holder=_holder(self.state, card.number),
            judged=judged,
            winning_call=self._label(self._made[call - 1]) if call else None,
            rivals=_rivals(self.state, card.number, call) if call else "",
            rows=card.layout.in_rows(squares),
        )

    @property
    def for_script(self) -> dict[str, Any]:
        """What caller.js is told. The room can read this too, so it holds no more than the screen may show."""
        state, look = self.state, self.game.current_draw.look
        return {
            "round": state.round,
            "position": self.game.position,
            "finished": state.finished,
            "auto": state.auto,
            "pace": state.pace,
            "speech": self.current.speech if self.current else "",
            "language": look.clue_language if self.clue else look.language,
            "answerIsHidden": self.answer_is_hidden,
            "answer": self.answer.speech if self.answer else None,
            "answerLanguage": look.language,
            "verdict": self.checked
            and [state.checked, state.pattern, self.checked.judged.won, self.checked.rivals],
            "claims": [f"{claim.card} {claim.verdict.missing} {claim.out_of_play}" for claim in self.claims],
            "pattern": state.pattern,
            "absent": state.out_of_play,
            "paper": state.on_paper,
            "players": list(state.screens),
            "joining": self.takes_players,
            "showsCall": state.shows_call,
            "plan": plan_name(state.plan, state.round) or gettext("Left to chance"),
            "ending": state.plan.ending,
            "target": state.plan.target or "",
        }

    @property
    def takes_players(self) -> bool:
        return bool(self.game.joinable_code) and not self.state.locked and not self.state.finished


def standings(game: Game) -> Standings:
    state = game.read_state(with_names=True)
    in_play = [judged for judged in judge(state, game.cards()) if not judged.out_of_play]
    winners = sorted((judged.verdict.call or 0, judged.card) for judged in in_play if judged.won)
    won = gettext("{card}, on call {call}")
    return Standings(
        won=[won.format(card=_holder(state, card), call=call) for call, card in winners],
        one_away=[_holder(state, judged.card) for judged in in_play if judged.verdict.missing == 1],
    )


def _holder(state: GameState, card: int) -> str:
    """A card that has won goes by the name on its win, even if it has changed hands since."""
    won = (win.holder for win in state.wins if (win.card, win.pattern) == (card, state.pattern))
    return card_in_words(card, next(won, state.holder_of(card)).name)


def _board_order(entry: str) -> tuple[int, str]:
    return (len(entry), entry) if entry.isdecimal() else (1000, entry.casefold())


def _rivals(state: GameState, card: int, call: int) -> str:
    """How this win compares with others, for a disputed claim. It names only wins that the room has seen checked."""
    others = [win for win in state.standing_wins if win.pattern == state.pattern and win.card != card]
    first = min((win.call for win in others), default=None)
    if first is None:
        return ""
    cards = listed([str(win.card) for win in others if win.call == first], 5)
    if first == call:
        return gettext("A tie with card {cards}.").format(cards=cards)
    message = (
        gettext("Card {cards} won earlier, on call {call}.")
        if first < call
        else gettext("That is before card {cards}, on call {call}.")
    )
    return message.format(cards=cards, call=first)
