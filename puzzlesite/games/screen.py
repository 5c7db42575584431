"""What the caller's screen shows. It is built from the calls made, so it cannot give away one to come."""

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext

from generators.bingo import call_label, check, plan_name
from generators.bingo.planning import plan_code
from generators.bingo.recipe import COLUMN_RANGE, HEADINGS
from generators.text import listed
from puzzlesite.bingo.pattern_pictures import picture
from puzzlesite.games import joining, plans
from puzzlesite.games.models import Game, Player

_RECENT = 4


def stage(game: Game) -> dict[str, Any]:
    recipe, made = game.current_draw.recipe, game.calls_made
    latest = [(number, call_label(recipe, entry)) for number, entry in enumerate(made, 1)][
        : -_RECENT - 2 : -1
    ]
    clue = recipe.clue_for.get(made[-1], "") if made else ""
    players = list(game.players.all())
    claims = _claims(game, players)
    hidden = bool(clue) and not game.revealed
    shown = made[:-1] if hidden else made
    return {
        "game": game,
        "recipe": recipe,
        "look": game.current_draw.look,
        "current": clue or (latest[0][1] if latest else ""),
        "is_clue": bool(clue),
        "answer": made[-1] if clue and not hidden else "",
        "last_entry": made[-1] if made and not hidden else "",
        "recent": latest[1:],
        "board": _number_board(set(made)) if recipe.numbers else sorted(shown, key=_board_order),
        "pattern": picture(game.pattern, recipe.grid),
        "plan": plan_name(game.draw.recipe, game.round),
        "plan_code": plan_code(game.draw.recipe, game.round),
        "plan_is_stale": plans.is_stale(game),
        "players": [player.card for player in players],
        "unheld": len(joining.spare_cards(game))
        if players and not game.called and game.draw.recipe.reorders_calls
        else 0,
        "claims": claims,
        "winning_claims": sum(claim["won"] for claim in claims),
        "checked": _checked(game, game.checked) if game.checked else None,
    }


def standings(game: Game) -> dict[str, list[str]]:
    cards = [card for card in game.cards() if card.number not in game.out_of_play]
    results = list(zip(cards, check(cards, game.calls_made, game.pattern), strict=True))
    winners = sorted((verdict.call, card.number) for card, verdict in results if verdict.call is not None)
    return {
        "won": [
            gettext("{card}, on call {call}").format(card=game.holder(number), call=call)
            for call, number in winners
        ],
        "one_away": [game.holder(card.number) for card, verdict in results if verdict.missing == 1],
    }


def _claims(game: Game, players: list[Player]) -> list[dict[str, Any]]:
    """Earliest winners first. A claim stays through the next call, so that one made just before it is not missed."""
    claims = []
    for player in players:
        if player.claimed_at is not None and 0 <= game.called - player.claimed_at <= 1:
            (verdict,) = check(game.cards([player.card]), game.calls_made[: player.claimed_at], game.pattern)
            out = player.card in game.out_of_play
            claims.append(
                {"card": player.card, "verdict": verdict, "out": out, "won": verdict.won and not out}
            )
    return sorted(claims, key=lambda claim: (not claim["won"], claim["verdict"].call or 0))


def _board_order(entry: str) -> tuple[int, str]:
    return (len(entry), entry) if entry.isdecimal() else (1000, entry.casefold())


def _number_board(made: Collection[str]) -> list[tuple[str, list[tuple[str, bool]]]]:
    columns = (range(start, start + COLUMN_RANGE) for start in range(1, 76, COLUMN_RANGE))
    return [
        (letter, [(str(n), str(n) in made) for n in column])
        for letter, column in zip(HEADINGS, columns, strict=True)
    ]


def _checked(game: Game, number: int) -> dict[str, Any]:
    draw, made = game.current_draw, game.calls_made
    (card,) = game.cards([number])
    (verdict,) = check([card], made, game.pattern)
    squares = [
        {
            "text": square or draw.look.free_label or "★",
            "called": square is None or square in made,
            "counts": place in verdict.squares,
        }
        for place, square in enumerate(card.squares)
    ]
    return {
        "holder": game.holder(number),
        "verdict": verdict,
        "winning_call": call_label(draw.recipe, made[verdict.call - 1]) if verdict.call else "",
        "rivals": _rivals(game, number, verdict.call) if verdict.call else "",
        "out_of_play": number in game.out_of_play,
        "rows": [squares[start : start + card.grid] for start in range(0, len(squares), card.grid)],
    }


def _rivals(game: Game, number: int, call: int) -> str:
    """For a disputed claim. It names only wins that the room has already seen checked."""
    others = [win for win in game.standing_wins if win["pattern"] == game.pattern and win["card"] != number]
    first = min((win["call"] for win in others), default=None)
    if first is None:
        return ""
    cards = listed([str(win["card"]) for win in others if win["call"] == first], 5)
    if first == call:
        return gettext("A tie with card {cards}.").format(cards=cards)
    message = (
        gettext("Card {cards} won earlier, on call {call}.")
        if first < call
        else gettext("That is before card {cards}, on call {call}.")
    )
    return message.format(cards=cards, call=first)
