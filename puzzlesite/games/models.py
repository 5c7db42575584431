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

from generators.bingo import Card, planned_calls, rules
from generators.bingo.calls import DEFAULT_PACE
from generators.bingo.game import GameState, Win
from generators.bingo.patterns import pattern_name
from generators.printing.text.bidi import is_right_to_left
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.games.stored import wins_from_stored

JOINING_TIME = timedelta(hours=12)
# Long enough for a game to be finished after the holidays.
IDLE_GAME = timedelta(days=30)
# Start calling again within a school day carries on; after that it begins afresh.
SAME_DAY = timedelta(hours=12)
# Those that a Game and a GameState hold in the same form.
PLAIN_FIELDS = (
    "round",
    "called",
    "pattern",
    "finished",
    "checked",
    "revealed",
    "pace",
    "play",
    "locked",
    "shows_call",
)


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
        return holder.format(number=card, name=_isolated(name))

    @property
    def wins_in_words(self) -> list[str]:
        standing = [win for win in wins_from_stored(self.wins) if win.call <= self.called]
        return [self._in_words(win) for win in sorted(standing, key=lambda win: win.call)]

    def _in_words(self, win: Win) -> str:
        return gettext("{pattern}: {card}, on call {call}").format(
            pattern=pattern_name(win.pattern), card=self.holder(win.card), call=win.call
        )


class Game(Round):
    """A stored GameState, which explains the fields. One game goes on from round to round, so its screens follow."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # The cards with the plan whose order is being called, so that the caller sheet and its QR code carry the plan.
    draw = models.ForeignKey(Draw, on_delete=models.CASCADE, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE, editable=False)
    class_set = models.ForeignKey(
        ClassSet, null=True, on_delete=models.CASCADE, related_name="games", editable=False
    )
    pattern = models.CharField(max_length=40, default="line")
    out_of_play = models.JSONField(default=list, blank=True)
    checked = models.PositiveIntegerField(null=True, blank=True)
    revealed = models.BooleanField(default=False)
    auto = models.BooleanField(default=False)
    pace = models.PositiveIntegerField(default=DEFAULT_PACE)
    finished = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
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
    def position(self) -> str:
        """The round and call, which a press sends back to say what it saw."""
        return f"{self.round}.{self.called}"

    @property
    def under_way(self) -> bool:
        return not self.finished and self.called > 0 and timezone.now() - self.updated < SAME_DAY

    @property
    def seconds_idle(self) -> float:
        return (timezone.now() - self.updated).total_seconds()

    @property
    def auto_calling(self) -> bool:
        return self.auto and not rules.auto_call_has_lapsed(self.pace, self.seconds_idle)

    def cards(self, numbers: Iterable[int] | None = None) -> list[Card]:
        return (self.class_set or self.draw).cards(numbers)

    @property
    def joinable_code(self) -> str:
        return self.join_code if self.join_until and self.join_until > timezone.now() else ""

    def read_state(self) -> GameState:
        return GameState(
            recipe=self.current_draw.recipe,
            plan=self.draw.recipe,
            wins=wins_from_stored(self.wins),
            out_of_play=tuple(self.out_of_play),
            on_paper=tuple(self.on_paper),
            auto=self.auto_calling,
            screens=dict(self.players.values_list("card", "claimed_at")),
            **{name: getattr(self, name) for name in PLAIN_FIELDS},
        )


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


def clear_expired() -> None:
    now = timezone.now()
    Game.objects.filter(class_set=None, updated__lt=now - IDLE_GAME).delete()
    Player.objects.filter(game__join_until__lt=now, game__updated__lt=now - JOINING_TIME).delete()


def _isolated(name: str) -> str:
    """Isolates a right-to-left name, so that it cannot pull the numbers around it out of order."""
    return f"\u2068{name}\u2069" if is_right_to_left(name) else name
