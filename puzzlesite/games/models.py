import uuid
from collections.abc import Iterable
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from generators.bingo import Card, Verdict, check, planned_calls
from generators.bingo.calls import DEFAULT_PACE
from generators.bingo.shapes import pattern_name
from generators.printing.bidi import is_right_to_left
from puzzlesite.bingo.models import ClassSet, Draw

# Auto-call that no screen has kept going for this long has stopped: the laptop was closed.
_ABANDONED = timedelta(seconds=30)
# Start calling again within a school day carries on; after that it begins afresh.
SAME_DAY = timedelta(hours=12)


class Round(models.Model):
    """How far a round got, and its wins: each a card, a pattern and the call that completed it."""

    round = models.PositiveIntegerField(default=1)
    called = models.PositiveIntegerField(default=0)
    wins = models.JSONField(default=list, blank=True)
    updated = models.DateTimeField(default=timezone.now, db_index=True)

    class_set: Any

    class Meta:
        abstract = True
        ordering = ("-updated",)

    def pupil(self, card: int) -> str:
        return str(self.class_set.pupil(card)) if self.class_set else ""

    def holder(self, card: int) -> str:
        name = self.pupil(card)
        holder = gettext("Card {number} ({name})") if name else gettext("Card {number}")
        return holder.format(number=card, name=_apart(name))

    @property
    def standing_wins(self) -> list[dict[str, Any]]:
        """A win is set aside while its call is undone, and stands again when that call is made again."""
        return [win for win in self.wins if win["call"] <= self.called]

    @property
    def wins_in_words(self) -> list[str]:
        return [
            gettext("{pattern}: {card}, on call {call}").format(
                pattern=pattern_name(win["pattern"]), card=self.holder(win["card"]), call=win["call"]
            )
            for win in sorted(self.standing_wins, key=lambda win: win["call"])
        ]


class Game(Round):
    """What every screen of one game shows. It goes on from round to round, so that they all follow."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    draw = models.ForeignKey(Draw, on_delete=models.CASCADE, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE, editable=False)
    class_set = models.ForeignKey(
        ClassSet, null=True, on_delete=models.CASCADE, related_name="games", editable=False
    )
    pattern = models.CharField(max_length=40, default="line")
    out_of_play = models.JSONField(default=list, blank=True)
    # The card whose verdict is on show, until the next call.
    checked = models.PositiveIntegerField(null=True, blank=True)
    # Whether the current clue's answer is on show.
    revealed = models.BooleanField(default=False)
    auto = models.BooleanField(default=False)
    pace = models.PositiveIntegerField(default=DEFAULT_PACE)
    finished = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    # Counts rounds and restarts alike, so that pupils' screens know when to clear their marks.
    play = models.PositiveIntegerField(default=1)

    join_code = models.CharField(max_length=10, blank=True, db_index=True)
    join_until = models.DateTimeField(null=True, blank=True)
    locked = models.BooleanField(default=False)
    shows_call = models.BooleanField(default=False)
    on_paper = models.JSONField(default=list, blank=True)

    def __str__(self) -> str:
        return f"Round {self.round} of draw {self.draw_id}"

    def get_absolute_url(self) -> str:
        return reverse("games:caller", args=[self.id])

    @cached_property
    def current_draw(self) -> Draw:
        """A class set's draw moves on when cards are added, even during a game."""
        return self.class_set.draw if self.class_set else self.draw

    @property
    def order(self) -> tuple[str, ...]:
        return planned_calls(self.draw.recipe, self.round)

    @property
    def calls_made(self) -> tuple[str, ...]:
        return self.order[: self.called]

    @property
    def position(self) -> str:
        """What a press says that it saw."""
        return f"{self.round}.{self.called}"

    @property
    def under_way(self) -> bool:
        return not self.finished and self.called > 0 and timezone.now() - self.updated < SAME_DAY

    @property
    def auto_calling(self) -> bool:
        return self.auto and timezone.now() - self.updated < timedelta(seconds=self.pace) + _ABANDONED

    def cards(self, numbers: Iterable[int] | None = None) -> list[Card]:
        return (self.class_set or self.draw).cards(numbers)

    @property
    def joinable_code(self) -> str:
        return self.join_code if self.join_until and self.join_until > timezone.now() else ""

    def judge(self, card: int) -> Verdict:
        """The card's verdict, with a win noted but not yet saved."""
        (verdict,) = check(self.cards([card]), self.calls_made, self.pattern)
        win = {"card": card, "pattern": self.pattern, "call": verdict.call}
        if verdict.won and not self.finished and card not in self.out_of_play and win not in self.wins:
            self.wins.append(win)
        return verdict


class Player(models.Model):
    """A screen that holds a card. Nothing is known about who is behind it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="players")
    card = models.PositiveIntegerField()
    # How many calls had been made at its latest claim.
    claimed_at = models.PositiveIntegerField(null=True)

    class Meta:
        ordering = ("card",)
        constraints = [models.UniqueConstraint(fields=["game", "card"], name="one_screen_for_each_card")]

    def __str__(self) -> str:
        return f"Card {self.card}"


class FinishedGame(Round):
    class_set = models.ForeignKey(
        ClassSet, on_delete=models.CASCADE, related_name="finished_games", editable=False
    )

    def __str__(self) -> str:
        return f"Round {self.round} of {self.class_set}"


def _apart(name: str) -> str:
    """Isolates a right-to-left name, so that it cannot pull the numbers around it out of order."""
    return f"\u2068{name}\u2069" if is_right_to_left(name) else name
