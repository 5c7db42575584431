"""Number searches with diagonals beside word-search-generator: speed, and what each leaves wrong in a grid."""

import random
import signal
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from word_search_generator import WordSearch
from word_search_generator.word_search._generator import WordSearchGenerator

from benchmarks.report import heading, ms, row, verdict
from benchmarks.timing import medians
from generators.numbersearch import Recipe, build
from tests.grids import occurrences

GRIDS = 200
PATIENCE = 2
# A grid's rows, and the number at each place that its key gives. No rows means that it never finished.
Puzzle = tuple[Sequence[Sequence[str]], list[str]]


def recipes(count: int, size: int) -> list[Recipe]:
    chosen: dict[str, Any] = {"source": "random", "directions": "diagonal", "count": count, "size": size}
    return [Recipe(seed=str(run), **chosen) for run in range(GRIDS + 1)]


def ours(recipe: Recipe) -> Puzzle:
    (sheet,) = build(recipe)
    return sheet.grid, [place.number for place in sheet.key]


def peers(recipe: Recipe, **options: Any) -> Puzzle:
    random.seed(recipe.seed)
    generator = WordSearchGenerator()
    generator.alphabet = list("0123456789")
    # Its filler loops for ever at a square that no digit suits.
    signal.alarm(PATIENCE)
    try:
        made = WordSearch(
            ",".join(recipe.numbers), level="E,S,SE,NE", size=recipe.size, generator=generator, **options
        )
    except TimeoutError:
        return [], []
    finally:
        signal.alarm(0)
    return made.puzzle, [word.text for word in made.placed_words]


def peers_unfiltered(recipe: Recipe) -> Puzzle:
    """Its default validators throw out palindromes such as 121, and reversed pairs."""
    return peers(recipe, validators=None)


def faults(make: Callable[[Recipe], Puzzle], asked: list[Recipe]) -> list[str]:
    """How many grids have a place that the key leaves out, have lost a number, or never came."""
    unlisted = dropped = stuck = 0
    for recipe in asked:
        grid, key = make(recipe)
        places = {n: {frozenset(squares) for squares in occurrences(grid, n, "diagonal")} for n in key}
        unlisted += any(len(found) > key.count(number) for number, found in places.items())
        dropped += bool(grid) and set(key) != set(recipe.numbers)
        stuck += not grid
    return [f"{count} of {len(asked)}" for count in (unlisted, dropped, stuck)]


def give_up(*signalled: object) -> NoReturn:
    raise TimeoutError


def main() -> None:
    signal.signal(signal.SIGALRM, give_up)
    makers = (ours, peers, peers_unfiltered)
    heading("Number search", "Puzzlesite", "word-search-generator", "without its validators", "Target")
    for count, size in ((12, 12), (20, 10)):
        timed = recipes(count, size)
        times = list(medians({make.__name__: job(make, timed) for make in makers}, runs=GRIDS).values())
        target = verdict("as fast", times[0] <= min(times[1:])) if size == 12 else ""
        row(f"{count} three-digit numbers in {size} × {size}", *map(ms, times), target)
        unlisted, dropped, stuck = zip(*(faults(make, timed[:GRIDS]) for make in makers), strict=True)
        row("  grids with an unlisted copy", *unlisted)
        row("  grids with a number dropped", *dropped)
        row(f"  grids not finished in {PATIENCE} s", *stuck)


def job(make: Callable[[Recipe], Puzzle], asked: list[Recipe]) -> Callable[[int], Puzzle]:
    return lambda run: make(asked[run])


if __name__ == "__main__":
    main()
