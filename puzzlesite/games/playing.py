"""Starting a stored game, and saving what the rules make of one."""

from dataclasses import replace
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from generators.bingo import rules
from generators.bingo.calls import DEFAULT_PACE
from generators.bingo.game import GameState
from puzzlesite.accounts.models import Teacher
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.classes.models import Handout, SchoolClass
from puzzlesite.classes.seating import seating_of
from puzzlesite.games.models import PLAIN_FIELDS, SAME_DAY, FinishedGame, Game, Player
from puzzlesite.games.stored import wins_as_stored


class Players(NamedTuple):
    """Who is playing: a saved set with one of its classes, a saved set alone, or neither."""

    class_set: ClassSet | None = None
    school_class: SchoolClass | None = None


def start_game(draw: Draw, round: int, pace: int, owner: Teacher | None, players: Players) -> Game:
    recipe = players.class_set.draw.recipe if players.class_set else draw.recipe
    game = Game(draw=draw, owner=owner, **players._asdict())
    _copy_fields(rules.begin(recipe, draw.recipe, round, pace), game)
    game.save()
    return game


def todays_game(item: ClassSet, school_class: SchoolClass | None, new_round: bool) -> Game:
    """The class's unfinished game from today, or else a new one, in the order of the set's own caller sheet."""
    round = rules.round_after(rounds_played(item, school_class)) if new_round else 1
    today = unfinished_today(item.games.filter(school_class=school_class), round)
    if item.sheet_changed:
        today = today.filter(updated__gt=item.sheet_changed)
    return today.first() or start_game(
        item.draw, round, DEFAULT_PACE, item.owner, Players(item, school_class)
    )


def game_without_spares(item: ClassSet, handout: Handout) -> Game:
    """Planned over the pupils' cards. The set's own plan is left alone, because its sheet may be on paper."""
    recipe = item.draw.recipe
    absent = sorted({*recipe.absent, *seating_of(handout).spares(item.card_count)})
    draw = Draw.of(replace(recipe, absent=tuple(absent)), item.draw.look)
    draw.keep()
    return start_game(draw, 1, DEFAULT_PACE, item.owner, Players(item, handout.school_class))


def unfinished_today(games: QuerySet[Game], round: int) -> QuerySet[Game]:
    return games.filter(round=round, finished=False, updated__gt=timezone.now() - SAME_DAY)


def rounds_played(class_set: ClassSet | None, school_class: SchoolClass | None) -> list[int]:
    """Those whose call order this class has heard."""
    if not class_set:
        return []
    kept = (
        class_set.games.filter(school_class=school_class),
        class_set.finished_games.filter(school_class=school_class),
    )
    return [round for games in kept for round in games.values_list("round", flat=True)]


def lock(game: Game) -> Game:
    """The game as it is now, which nothing else can change until this transaction ends."""
    return Game.objects.select_for_update().get(id=game.id)


@transaction.atomic(savepoint=False)
def save_state(game: Game, before: GameState, after: GameState) -> None:
    """Writes the next state of a locked game, and tells its screens by moving the revision on."""
    _copy_fields(after, game)
    if after.plan is not before.plan:  # Planned again, so its caller sheet takes the set's present look too.
        game.draw = Draw.of(after.plan, game.current_draw.look)
        game.draw.keep()
    game.revision += 1
    game.save()
    _save_screens(game, before, after)
    if game.class_set:
        for result in after.results:
            FinishedGame.objects.create(
                class_set=game.class_set,
                school_class=game.school_class,
                round=result.round,
                called=result.called,
                wins=wins_as_stored(result.wins),
            )


def _copy_fields(state: GameState, game: Game) -> None:
    for name in PLAIN_FIELDS:
        setattr(game, name, getattr(state, name))
    game.auto, game.wins = state.auto, wins_as_stored(state.wins)
    game.out_of_play, game.on_paper = list(state.out_of_play), list(state.on_paper)


def _save_screens(game: Game, before: GameState, after: GameState) -> None:
    if freed := before.screens.keys() - after.screens.keys():
        game.players.filter(card__in=freed).delete()
    for card, claimed_at in after.screens.items() - before.screens.items():
        if card in before.screens:
            game.players.filter(card=card).update(claimed_at=claimed_at)
        else:
            Player.objects.create(game=game, card=card, claimed_at=claimed_at)
