"""Time and memory at 200 and 2,000 cards."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import build_pdf, medians, verdict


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
    print(f"1 per page: 200 cards {times['200']:.0f} ms, 2,000 cards {times['2000']:.0f} ms")
    print(f"  {ratio:.1f} times as long (target 12: {verdict(ratio <= 12)})")
    print(
        f"  peak memory {memory[200]:.0f} and {memory[2000]:.0f} MB (target 300: {verdict(memory[2000] < 300)})"
    )


if __name__ == "__main__":
    main()
