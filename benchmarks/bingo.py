"""Deal plus PDF for 200 cards at 2 per page, beside bingomatic."""

import tempfile
from pathlib import Path

from bingomatic.pdf import generate_pdf

from benchmarks.timing import OCEAN, medians, verdict
from generators.bingo import Recipe, deal
from generators.printing import BingoLook, bingo_document, to_pdf


def build(path: Path, seed: int, cards: int) -> None:
    recipe = Recipe(seed=str(seed), entries=tuple(OCEAN), cards=cards)
    path.write_bytes(to_pdf(bingo_document(recipe, BingoLook(title="Ocean", per_page=2), deal(recipe))))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cards.pdf")
        times = medians(
            {
                "ours": lambda run: build(path, run, 200),
                "peer": lambda run: generate_pdf(path, 200, "Ocean", None, OCEAN),
            },
            runs=15,
        )
    ratio = times["peer"] / times["ours"]
    print(f"200 cards, 2 per page: Puzzlesite {times['ours']:.0f} ms, bingomatic {times['peer']:.0f} ms")
    print(f"  {ratio:.1f} times as fast (target 3: {verdict(ratio >= 3)})")


if __name__ == "__main__":
    main()
