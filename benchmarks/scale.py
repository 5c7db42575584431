"""Time and memory at 200 and 2,000 cards."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.report import heading, ms, row, verdict
from benchmarks.timing import build_pdf, medians


def peak_megabytes(cards: int, path: Path) -> float:
    """Of the whole `puzzlesite bingo` process, Django included."""
    command = [sys.executable, "-m", "puzzlesite", "bingo", "--numbers", f"--cards={cards}", f"--pdf={path}"]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cards.pdf")
        memory = {cards: peak_megabytes(cards, path) for cards in (200, 2000)}
        jobs = {
            "200": lambda run: build_pdf(path, run, 200, 1),
            "2000": lambda run: build_pdf(path, run, 2000, 1),
        }
        times = medians(jobs, runs=15)
    ratio = times["2000"] / times["200"]
    heading("One card to a page", "200 cards", "2,000 cards", "Target")
    row("Deal and PDF", ms(times["200"]), ms(times["2000"]))
    row("  times as long", "", f"{ratio:.1f}", verdict("12", ratio <= 12))
    row(
        "Peak memory of the whole command",
        *(f"{size:.0f} MB" for size in memory.values()),
        verdict("300 MB", memory[2000] < 300),
    )


if __name__ == "__main__":
    main()
