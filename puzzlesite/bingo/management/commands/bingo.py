from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from generators.bingo import (
    Card,
    EntryList,
    Recipe,
    call_label,
    call_order,
    deal,
    first_winners,
    read_entries,
)
from generators.bingo.patterns import PATTERNS
from generators.bingo.recipe import GRIDS
from generators.printing import BingoLook, bingo_document, to_pdf
from generators.printing.bingo_card import PER_PAGE
from generators.rng import read_seed
from generators.text import tidy_field
from puzzlesite.commandline import PuzzleCommand, write_whole
from themes.files import read_text_file


class Command(PuzzleCommand):
    help = "Deal a set of bingo cards, as text, JSON or a PDF."

    def add_arguments(self, parser: CommandParser) -> None:
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("--words", metavar="FILE", help="a text file with one square on each line")
        source.add_argument("--numbers", action="store_true", help="use the numbers 1 to 75")
        parser.add_argument("--grid", type=int, choices=GRIDS, default=Recipe.grid)
        parser.add_argument("--no-free", action="store_true", help="put an entry in the centre too")
        parser.add_argument("--free-label", default=BingoLook.free_label, metavar="TEXT")
        parser.add_argument("--cards", type=int, default=Recipe.cards, metavar="N")
        parser.add_argument("--keep-case", action="store_true", help="keep March beside march")
        parser.add_argument("--per-page", type=int, choices=PER_PAGE, default=BingoLook.per_page)
        parser.add_argument("--caller-sheet", action="store_true")
        parser.add_argument(
            "--round", type=int, default=1, metavar="N", help="each round has its own call order"
        )
        parser.add_argument(
            "--pattern", choices=PATTERNS, default="line", help="what the winners must complete"
        )
        parser.add_argument("--link", default="", metavar="URL", help="print this link on the caller sheet")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        words = _read_words(options)
        recipe = Recipe(
            seed=read_seed(options["seed"]),
            entries=words.entries,
            numbers=options["numbers"],
            grid=options["grid"],
            free=not options["no_free"],
            cards=options["cards"],
        )
        extras = {name: options[name] for name in ("per_page", "free_label", "caller_sheet")}
        look = BingoLook(**self.look_values(options), **extras)
        link = tidy_field("link", "A link", options["link"], 300)
        cards, calls = deal(recipe), call_order(recipe, options["round"])
        notices = words.notices + recipe.notices
        if options["pdf"]:
            document = bingo_document(recipe, look, cards, round=options["round"], link=link)
            write_whole(Path(options["pdf"]), to_pdf(document))
            notices += document.notices
        result = {
            "seed": recipe.seed,
            "set_code": recipe.set_code,
            "words": recipe.entries,
            "clues": {},
            "cards": [{"number": card.number, "rows": card.rows} for card in cards],
            "calls": calls,
            "winners": asdict(first_winners(cards, calls, options["pattern"])),
            "notices": notices,
        }
        self.report(result, _as_text(recipe, look, cards, calls), options)


def _read_words(options: dict[str, Any]) -> EntryList:
    if options["numbers"]:
        return EntryList(())
    file = read_text_file(Path(options["words"]), "words")
    words = read_entries(file.text, keep_case=options["keep_case"])
    return EntryList(words.entries, file.notices + words.notices)


def _as_text(recipe: Recipe, look: BingoLook, cards: Sequence[Card], calls: Sequence[str]) -> Iterator[str]:
    width = max(map(len, [*recipe.entries, look.free_label]))
    for card in cards:
        yield f"Card {card.number}, set {recipe.set_code}"
        for row in card.rows:
            yield "  ".join((square or look.free_label).ljust(width) for square in row).rstrip()
        yield ""
    yield "Calls: " + ", ".join(call_label(recipe, entry) for entry in calls)
