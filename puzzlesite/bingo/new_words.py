"""What a list tool's result does to the rest of the bingo editor's form."""

from typing import Any

from generators.bingo.lengths import GRIDS, suitable_grid
from generators.entries.lists import case_matters
from puzzlesite.lists.finding import WordList
from puzzlesite.lists.tools import Added, Chosen, NewWords, Replaced, Swapped
from puzzlesite.web.fields import number_or
from themes.models import Theme

FormData = dict[str, Any]


def with_new_words(data: FormData, new: NewWords) -> FormData:
    match new:
        case Chosen(chosen):
            return data | form_data_for_list(chosen)
        case Swapped(text):
            languages = {"language": data.get("clue_language", ""), "clue_language": data.get("language", "")}
            return data | languages | {"words": text}
        case Added(text, count):
            return _filled(data, text, count)
        case Replaced(text, count, title, language):
            # The last list's languages go with it, and so does its title unless the teacher wrote that.
            typed = data.get("title", "")
            own = "" if typed.isprintable() and Theme.objects.filter(title=typed).exists() else typed
            return _filled(data, text, count) | {
                "title": own or title,
                "language": language,
                "clue_language": "",
            }


def form_data_for_list(chosen: WordList) -> FormData:
    words = chosen.words
    return {
        "title": chosen.title,
        "language": chosen.language,
        # A ready-made language list has its clues in English.
        "clue_language": "en" if words.clues and isinstance(chosen, Theme) else "",
        "words": words.text,
        "grid": chosen.grid,
        "numbers": False,
        "keep_case": case_matters(words.entries),
    }


def _filled(data: FormData, text: str, count: int) -> FormData:
    """The grid follows the list's length, unless the teacher chose a smaller one than the last list needed."""
    largest = GRIDS[-1]
    grid = number_or(largest, data.get("grid"), range(GRIDS[0], largest + 1))
    chosen = grid if grid < suitable_grid(len(data.get("words", "").splitlines())) else largest
    return data | {"words": text, "numbers": False, "grid": min(chosen, suitable_grid(count, 1.25))}
