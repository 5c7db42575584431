"""The geometry of a card."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Layout(NamedTuple):
    """Rows and columns of squares. A square's place counts row by row, from 0."""

    rows: int
    columns: int

    @property
    def area(self) -> int:
        return self.rows * self.columns

    @property
    def centre(self) -> int | None:
        return self.area // 2 if self.area % 2 else None

    @property
    def positions(self) -> list[tuple[int, int]]:
        """The row and column of each place."""
        return [divmod(place, self.columns) for place in range(self.area)]

    def in_rows(self, squares: Sequence[T]) -> list[tuple[T, ...]]:
        return [tuple(squares[row * self.columns : (row + 1) * self.columns]) for row in range(self.rows)]
