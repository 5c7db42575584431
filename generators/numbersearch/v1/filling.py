"""Version 1 of filling the other squares without spelling a listed number. Never change a result."""

from collections.abc import Iterator, Sequence

from generators.numbersearch.v1.board import EMPTY, Board
from generators.rng import Stream

_DEAD_ENDS = 60


def fill(board: Board, numbers: Sequence[str], stream: Stream) -> bool:
    """A backtracking search, most constrained square first. It gives up after a few dead ends."""
    # Three parts as the numbers use digits to one part even, so that no answer stands out.
    used = [int(digit) for number in numbers for digit in number]
    bag = used * 3 + list(range(10)) * (len(used) // 10)
    empty = [square for square in stream.shuffled(range(board.size**2)) if board.digits[square] == EMPTY]
    choices: list[tuple[int, Iterator[int], tuple[int, int], list[int]]] = []
    dead_ends = 0
    while empty := [square for square in empty if board.digits[square] == EMPTY]:
        board.spend(len(empty))
        options = [board.allowed[square].bit_count() for square in empty]
        square = empty[options.index(min(options))]
        choices.append((square, _digits(board.allowed[square], bag, stream), board.mark(), empty))
        while True:
            square, digits, mark, empty = choices[-1]
            board.rewind(mark)
            if any(board.put((square,), (digit,)) for digit in digits):
                break
            choices.pop()
            dead_ends += 1
            if not choices or dead_ends > _DEAD_ENDS:
                return False
    return True


def _digits(allowed: int, bag: list[int], stream: Stream) -> Iterator[int]:
    """Each allowed digit once, as it comes out of the bag."""
    while allowed:
        digit = stream.choice(bag)
        if allowed >> digit & 1:
            allowed ^= 1 << digit
            yield digit
