"""Whether a screen is facing the room, so that auto-call can wait when that screen has been cut off."""

from datetime import timedelta

from django.utils import timezone

from puzzlesite.games.models import Game

# A screen asks for news every few seconds, pushed or not: see `restFor` in page.js. Writing that down each time
# would keep the database busy.
_NOTED_EVERY = timedelta(seconds=20)
_NOTED_EVERY_IN_AUTO_CALL = timedelta(seconds=2)
_CUT_OFF = timedelta(seconds=7)
_GONE = timedelta(seconds=45)


def note_board(game: Game, says: str | None) -> None:
    """A screen says "here" while the room can see it, and "gone" as it is closed or hidden."""
    now, interval = timezone.now(), _NOTED_EVERY_IN_AUTO_CALL if game.auto_calling else _NOTED_EVERY
    if says == "gone" or (says == "here" and (not game.board_seen or now - game.board_seen > interval)):
        game.board_seen = now if says == "here" else None
        Game.objects.filter(id=game.id).update(board_seen=game.board_seen)


def board_is_in_use(game: Game) -> bool:
    return game.board_seen is not None and timezone.now() - game.board_seen < _GONE


def board_is_cut_off(game: Game) -> bool:
    return game.board_seen is not None and timezone.now() - game.board_seen > _CUT_OFF


def expect_board(game: Game, expected: bool) -> None:
    """Starts the wait afresh, or gives up on a board so that the teacher can go on without it. Not yet saved."""
    game.board_seen = timezone.now() if expected else None
