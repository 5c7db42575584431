"""Who wins, and on which call."""

from collections.abc import Sequence
from dataclasses import dataclass

from generators.bingo.dealing import Card


@dataclass(frozen=True)
class Winners:
    """The first call, counted from 1, that completes the pattern, and every card that it completes."""

    call: int
    cards: tuple[int, ...]


def first_winners(cards: Sequence[Card], calls: Sequence[str]) -> Winners:
    called_at: dict[str | None, int] = {None: 0} | {entry: call for call, entry in enumerate(calls, 1)}
    lines = _lines(cards[0].grid)
    wins = [min(max(called_at[card.squares[place]] for place in line) for line in lines) for card in cards]
    first = min(wins)
    return Winners(first, tuple(card.number for card, win in zip(cards, wins, strict=True) if win == first))


def _lines(grid: int) -> list[range]:
    rows = [range(start, start + grid) for start in range(0, grid**2, grid)]
    columns = [range(start, grid**2, grid) for start in range(grid)]
    return [*rows, *columns, range(0, grid**2, grid + 1), range(grid - 1, grid**2 - 1, grid - 1)]
