import statistics
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from benchmarks.timed_jobs import forget_text
from generators.bingo import Recipe, deal
from generators.printing import BingoLook, bingo_document, to_pdf

OCEAN = (Path(__file__).parent.parent / "tests/wordlists/ocean.txt").read_text().splitlines()


def build_pdf(path: Path, seed: int, cards: int, per_page: int) -> None:
    recipe = Recipe(seed=str(seed), entries=tuple(OCEAN), cards=cards)
    path.write_bytes(
        to_pdf(bingo_document(recipe, BingoLook(title="Ocean", per_page=per_page), deal(recipe)))
    )


def medians(jobs: Mapping[str, Callable[[int], object]], runs: int) -> dict[str, float]:
    """Median milliseconds of each job. They take turns, so that a busy machine slows all alike."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for run in range(runs + 1):
        for name, job in jobs.items():
            forget_text()
            start = time.perf_counter()
            job(run)
            times[name].append(1000 * (time.perf_counter() - start))
    return {name: statistics.median(values[1:]) for name, values in times.items()}
