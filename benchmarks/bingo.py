"""Deal plus PDF for 200 cards at 2 per page, beside bingomatic."""

import tempfile
from pathlib import Path

from bingomatic.pdf import generate_pdf

from benchmarks.timing import OCEAN, build_pdf, medians, verdict


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cards.pdf")
        times = medians(
            {
                "ours": lambda run: build_pdf(path, run, 200, 2),
                "peer": lambda run: generate_pdf(path, 200, "Ocean", None, OCEAN),
            },
            runs=15,
        )
    ratio = times["peer"] / times["ours"]
    print(f"200 cards, 2 per page: Puzzlesite {times['ours']:.0f} ms, bingomatic {times['peer']:.0f} ms")
    print(f"  {ratio:.1f} times as fast (target 3: {verdict(ratio >= 3)})")


if __name__ == "__main__":
    main()
