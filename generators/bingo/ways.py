"""Every way that any card can win, as bits of one integer, so that a call is applied to all at once."""

from collections.abc import Sequence

from generators.bingo.dealing import Card
from generators.bingo.shapes import ways


class Ways:
    """Bit `card × each + way` stands for that way of the card at that place in `cards`."""

    def __init__(self, cards: Sequence[Card], entries: Sequence[str], pattern: str) -> None:
        shapes = ways(pattern, cards[0].grid)
        self.each = len(shapes)
        self.every = (1 << self.each * len(cards)) - 1
        through = [
            sum(1 << n for n, way in enumerate(shapes) if place in way) for place in range(cards[0].grid ** 2)
        ]
        self.needing = dict.fromkeys(entries, 0)
        for index, card in enumerate(cards):
            for square, bits in zip(card.squares, through, strict=True):
                if square is not None:
                    self.needing[square] |= bits << index * self.each

    def of_card(self, index: int) -> int:
        return ((1 << self.each) - 1) << index * self.each

    def first_win(self, calls: Sequence[str]) -> tuple[int, bool]:
        """The call that first completes a way, and whether more than one card shares it."""
        complete = self.every
        for call in range(len(calls), 0, -1):  # Take calls back until nothing is complete.
            if not (earlier := complete & ~self.needing[calls[call - 1]]):
                lowest, highest = (complete & -complete).bit_length() - 1, complete.bit_length() - 1
                return call, lowest // self.each != highest // self.each
            complete = earlier
        raise ValueError("A pattern is complete before any call")
