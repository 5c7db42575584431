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
from generators.bingo.game import GameState, Holder, Win
from generators.bingo.patterns import pattern_name
from generators.printing.text.bidi import is_right_to_left
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.classes.models import Handout, SchoolClass
from puzzlesite.classes.seating import seating_of
from puzzlesite.games.stored import wins_from_stored
from puzzlesite.web.links import secret_token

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
    """How far a round got, and its wins: each with the card, name, pattern and call that it had at the time."""

    round = models.PositiveIntegerField(default=1)
    called = models.PositiveIntegerField(default=0)
    wins = models.JSONField(default=list, blank=True)
    updated = models.DateTimeField(default=timezone.now, db_index=True)

    school_class = models.ForeignKey(SchoolClass, null=True, on_delete=models.CASCADE, editable=False)

    class Meta:
        abstract = True
        ordering = ("-updated",)

    @property
    def standing_wins(self) -> list[Win]:
        """Earliest first."""
        return sorted(
            (win for win in wins_from_stored(self.wins) if win.call <= self.called), key=lambda win: win.call
        )

    @property
    def wins_in_words(self) -> list[str]:
        return [self._in_words(win) for win in self.standing_wins]

    def _in_words(self, win: Win) -> str:
        return gettext("{pattern}: {card}, on call {call}").format(
            pattern=pattern_name(win.pattern), card=card_in_words(win.card, win.holder.name), call=win.call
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

    @cached_property
    def handout(self) -> Handout | None:
        """None too once the set has been taken back from the class, after which no card has a name."""
        if not self.school_class_id:
            return None
        return Handout.objects.filter(item=self.class_set_id, school_class=self.school_class_id).first()

    def read_holders(self) -> dict[int, Holder]:
        places = seating_of(self.handout).places if self.handout else []
        return {place.card: Holder(place.pupil.printed_as, place.pupil.key) for place in places}

    def read_state(self, *, with_names: bool = False) -> GameState:
        """Names cost three more queries, and a pupil's screen must never have them."""
        return GameState(
            holders=self.read_holders() if with_names else {},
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


class CoverLink(models.Model):
    """Lets a substitute with no account run one class's game, until it expires or is withdrawn."""

    token = models.CharField(primary_key=True, max_length=24, default=secret_token, editable=False)
    handout = models.ForeignKey(Handout, on_delete=models.CASCADE, related_name="cover_links")
    expires = models.DateTimeField()

    class Meta:
        ordering = ("expires",)

    def __str__(self) -> str:
        return f"Cover for {self.handout}"

    def get_absolute_url(self) -> str:
        return reverse("games:cover", args=[self.token])


def working_cover_links() -> models.QuerySet[CoverLink]:
    return CoverLink.objects.filter(
        expires__gt=timezone.now(),
        handout__item__deleted=None,
        handout__item__owner__is_active=True,
        handout__school_class__archived=None,
    )


def card_in_words(card: int, name: str) -> str:
    words = gettext("Card {number} ({name})") if name else gettext("Card {number}")
    return words.format(number=card, name=_isolated(name))


def follow_merged_class(kept: SchoolClass, gone: SchoolClass, **kwargs: Any) -> None:
    Game.objects.filter(school_class=gone).update(school_class=kept)
    FinishedGame.objects.filter(school_class=gone).update(school_class=kept)


def clear_expired() -> None:
    now = timezone.now()
    CoverLink.objects.filter(expires__lt=now).delete()
    Game.objects.filter(class_set=None, updated__lt=now - IDLE_GAME).delete()
    Player.objects.filter(game__join_until__lt=now, game__updated__lt=now - JOINING_TIME).delete()


def _isolated(name: str) -> str:
    """Isolates a right-to-left name, so that it cannot pull the numbers around it out of order."""
    return f"\u2068{name}\u2069" if is_right_to_left(name) else name
