"""200 cards beside bingomatic, the release and empty pages, and how fair each one's deal is."""

import random
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from bingomatic.pdf import generate_pdf, select_random_squares
from reportlab.pdfgen.canvas import Canvas

from benchmarks.report import heading, ms, row, verdict
from benchmarks.side_by_side import today_and_release
from benchmarks.timing import OCEAN, build_pdf, medians
from generators.bingo import Recipe, deal

DEALS = 200
Deal = list[frozenset[str]]
Dealer = Callable[[Sequence[str], int, int], Deal]


def empty_pages(path: Path) -> None:
    canvas = Canvas(str(path))
    for _ in range(200):
        canvas.showPage()
    canvas.save()


def ours(words: Sequence[str], cards: int, seed: int) -> Deal:
    dealt = deal(Recipe(seed=str(seed), entries=tuple(words), cards=cards))
    return [frozenset(filter(None, card.squares)) for card in dealt]


def peers(words: Sequence[str], cards: int, seed: int) -> Deal:
    """generate_pdf calls this function once for each card, and does nothing more to choose its words."""
    random.seed(seed)
    return [frozenset(select_random_squares(list(words))) for _ in range(cards)]


def repeats(dealer: Dealer, words: int, cards: int) -> str:
    deals = (dealer(OCEAN[:words], cards, seed) for seed in range(DEALS))
    return f"{sum(len(set(sets)) < cards for sets in deals)} of {DEALS}"


def balance(dealer: Dealer, words: int, cards: int) -> str:
    deals = (dealer(OCEAN[:words], cards, seed) for seed in range(DEALS))
    uses = [Counter(word for held in sets for word in held) for sets in deals]
    counts = [used[word] for used in uses for word in OCEAN[:words]]
    return f"{min(counts)} to {max(counts)}"


def beside_the_release() -> None:
    with today_and_release() as timers:
        turns = [[timed("plain cards", words=OCEAN, seed=str(run)) for timed in timers] for run in range(31)]
    heading("CPU time", "Today", "Release 1")
    row(
        "Deal and PDF, 200 cards, 2 per page",
        *(ms(statistics.median(times)) for times in zip(*turns, strict=True)),
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cards.pdf")
        times = medians(
            {
                "ours": lambda run: build_pdf(path, run, 200, 2),
                "peer": lambda run: generate_pdf(path, 200, "Ocean", None, OCEAN),
                "one to a page": lambda run: build_pdf(path, run, 200, 1),
                "empty": lambda run: empty_pages(path),
            },
            runs=31,
        )
    heading("Bingo", "Puzzlesite", "bingomatic", "Target")
    row("Deal and PDF, 200 cards, 2 per page", ms(times["ours"]), ms(times["peer"]))
    ratio = times["peer"] / times["ours"]
    row("  times as fast", f"{ratio:.1f}", "", verdict("6", ratio >= 6))
    for words, cards in ((26, 30), (28, 200)):
        row(
            f"Deals with a repeated set, {cards} cards of {words} words",
            *(repeats(d, words, cards) for d in (ours, peers)),
        )
    for cards in (30, 200):
        row(
            f"Cards that a word is on, {cards} cards of 50 words",
            *(balance(d, 50, cards) for d in (ours, peers)),
        )
    heading("The floor", "Puzzlesite", "Empty ReportLab pages")
    row("200 pages, with a card on each or nothing", ms(times["one to a page"]), ms(times["empty"]))
    row("  times as long", f"{times['one to a page'] / times['empty']:.1f}")
    beside_the_release()


if __name__ == "__main__":
    main()
