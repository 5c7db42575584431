"""40 grids for every offered source and direction setting, each read back square by square."""

import itertools
import sys
import time
from collections import Counter
from typing import Any

from benchmarks.report import heading, ms, row
from generators.numbersearch import Recipe, build
from generators.refusal import Refusal
from tests.grids import faults

GRIDS = 40
# Count and size. Only a grid under 10 × 10 may be refused.
SHAPES = {"small": (6, 8), "default": (12, 12), "crowded": (20, 10), "tightest": (20, 8)}
OWN = "1066 1215 1492 1588 1666 1776 1789 1815 1089 9801 1221 1914 1918 1939 1945 1969 1989 1991 2000 2002".split()
SOURCES: list[dict[str, Any]] = [
    *({"table": table} for table in (*range(1, 13), 25, 50, 100, 1000)),
    *(
        {"source": "steps", "start": a, "step": b}
        for a, b in ((100, 1), (990, 5), (1000, 1), (1000, 10), (1100, 1))
    ),
    *({"source": "random", "digits": digits} for digits in (3, 4)),
    {"source": "random", "digits": 2, "short": True},
    {"source": "random", "digits": 3, "short": True},
    {"source": "own"},
]
SHORT_TABLES = [{"table": table, "short": True} for table in (*range(2, 10), 11, 12)]


def sweep(name: str, count: int, size: int, sources: list[dict[str, Any]]) -> bool:
    tally: Counter[str] = Counter()
    slowest = 0.0
    for source, directions, seed in itertools.product(
        sources, ("straight", "diagonal", "backwards"), range(GRIDS)
    ):
        try:
            recipe = Recipe(
                seed=str(seed),
                count=count,
                size=size,
                directions=directions,
                own=tuple(OWN[:count]),
                **source,
            )
        except Refusal:  # Three digits backwards is not offered without the switch.
            continue
        start = time.perf_counter()
        try:
            (sheet,) = build(recipe)
            tally["built"] += 1
            tally["wrong"] += bool(faults(sheet.grid, recipe.numbers, sheet.key, directions))
        except Refusal:
            tally["refused"] += 1
        slowest = max(slowest, time.perf_counter() - start)
    row(
        f"{name}, {count} in {size} × {size}",
        tally["built"],
        tally["refused"],
        tally["wrong"],
        ms(1000 * slowest),
    )
    return not tally["wrong"] and (size < 10 or not tally["refused"])


def main() -> None:
    heading("Number search sweep", "Built", "Refused", "Wrong", "Slowest")
    results = [sweep(name, count, size, SOURCES) for name, (count, size) in SHAPES.items()]
    results.append(sweep("short tables", 10, 10, SHORT_TABLES))
    sweep("the 10 times table from 10, or refusal", 12, 12, [{"table": 10, "short": True}])
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
