"""Every way that any card can win, as bits of one integer, so that a call is applied to all at once."""

from collections.abc import Sequence

from generators.bingo.cards import Card
from generators.bingo.patterns import ways_to_win


class WinTable:
    """Bit `card × ways_per_card + way` stands for that way of the card at that place in `cards`."""

    def __init__(self, cards: Sequence[Card], entries: Sequence[str], pattern: str) -> None:
        layout = cards[0].layout
        ways = ways_to_win(pattern, layout)
        self.ways_per_card = len(ways)
        self.all_ways = (1 << self.ways_per_card * len(cards)) - 1
        through = [sum(1 << n for n, way in enumerate(ways) if place in way) for place in range(layout.area)]
        # For each entry, the ways that cannot be completed without it.
        self.needing = dict.fromkeys(entries, 0)
        for index, card in enumerate(cards):
            for square, bits in zip(card.squares, through, strict=True):
                if square is not None:
                    self.needing[square] |= bits << index * self.ways_per_card

    def of_card(self, index: int) -> int:
        return ((1 << self.ways_per_card) - 1) << index * self.ways_per_card

    def first_win(self, calls: Sequence[str]) -> tuple[int, bool]:
        """The call that first completes a way, and whether more than one card shares it."""
        complete = self.all_ways
        for call in range(len(calls), 0, -1):  # Take calls back until nothing is complete.
            if not (earlier := complete & ~self.needing[calls[call - 1]]):
                lowest, highest = (complete & -complete).bit_length() - 1, complete.bit_length() - 1
                return call, lowest // self.ways_per_card != highest // self.ways_per_card
            complete = earlier
        raise ValueError("A pattern is complete before any call")
