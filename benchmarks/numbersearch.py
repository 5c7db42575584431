"""12 three-digit numbers in 12 × 12 with diagonals, beside word-search-generator."""

from word_search_generator import WordSearch
from word_search_generator.word_search._generator import WordSearchGenerator

from benchmarks.timing import medians, verdict
from generators.numbersearch import Recipe, build


def recipe(run: int) -> Recipe:
    return Recipe(seed=str(run), source="random", directions="diagonal")


def peer(numbers: tuple[str, ...]) -> None:
    generator = WordSearchGenerator()
    generator.alphabet = list("0123456789")
    WordSearch(",".join(numbers), level="E,S,SE,NE", size=12, generator=generator)


def main() -> None:
    lists = [recipe(run).numbers for run in range(201)]
    times = medians({"ours": lambda run: build(recipe(run)), "peer": lambda run: peer(lists[run])}, runs=200)
    ratio = times["peer"] / times["ours"]
    print(f"Number search: Puzzlesite {times['ours']:.1f} ms, word-search-generator {times['peer']:.1f} ms")
    print(f"  {ratio:.1f} times as fast (target 1: {verdict(ratio >= 1)})")


if __name__ == "__main__":
    main()
