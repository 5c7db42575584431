"""Multiple-choice quizzes: the right answer is the square, and the question is its clue."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from generators.entries.labels import CLUE_HEADINGS, heading_name, words_of
from generators.entries.reading import Report
from generators.translation import gettext

MOST_ROWS_ABOVE_A_QUIZ = 12  # A quiz site's template starts with its instructions.

_CORRECT = regex.compile(
    r"(?:correct|right) (?:answer|option|choice|response)|(?:correct|answer key|respuesta correcta"
    r"|bonne réponse|réponse correcte|richtige antwort)\??$"
)
_ANSWER = regex.compile(r"(?:answer|ans|key|solution)(?: \(.*| number| letter)?$")
_OPTION = regex.compile(
    r"(?:answer|option|choice|opción|respuesta|réponse|antwort)[ _]?(?<key>[1-9a-h])\b|(?<key>[a-h])[.)]?$"
)
# Of several right answers, as in "1, 3", the first is used.
_POINTER = regex.compile(
    r"(?:(?:answer|option|choice) ?)?\(?([1-9a-h])(?:\.0|[.)])?(?:[,; ]+[1-9a-h])*", regex.I
)


class QuizColumns(NamedTuple):
    question: int
    answer: int
    options: list[int]


def quiz_columns(heading: Sequence[str]) -> QuizColumns | None:
    """None unless the row heads a quiz."""
    names = [heading_name(cell) for cell in heading]
    questions = [place for place, name in enumerate(names) if _asks(name)]
    if not questions:
        return None
    keys = {place: option["key"] for place, name in enumerate(names) if (option := _OPTION.match(name))}
    options = sorted(keys, key=lambda place: keys[place])
    answers = [place for place, name in enumerate(names) if _CORRECT.match(name)]
    if len(options) > 1:
        answers += [place for place, name in enumerate(names) if _ANSWER.match(name)]
    return QuizColumns(questions[0], answers[0], options) if answers else None


def right_answers(quiz: QuizColumns, columns: Sequence[Sequence[str]], report: Report) -> Sequence[str]:
    """The answers in words, when the quiz gives each as the number or letter of an option."""
    given = columns[quiz.answer]
    if len(quiz.options) < 2:
        return given
    options = list(zip(*(columns[place] for place in quiz.options), strict=True))
    pointed = [_pointed_at(answer, row) for answer, row in zip(given, options, strict=True)]
    # In a maths quiz 2 may be the answer itself, so the whole column decides.
    spelt_out = sum(bool(answer) and answer in row for answer, row in zip(given, options, strict=True))
    found = sum(map(bool, pointed))
    if found <= spelt_out or 2 * found < sum(map(bool, given)):
        return given
    report.say(gettext("Each right answer was given by its number or letter, so that option is the square"))
    return [
        text or (answer if answer in row else "")
        for text, answer, row in zip(pointed, given, options, strict=True)
    ]


def _asks(name: str) -> bool:
    words = words_of(name)
    about_the_question = "#" in name or words[1:2] in (["number"], ["no"], ["id"], ["type"])
    return bool(words) and words[0] in CLUE_HEADINGS and not about_the_question


def _pointed_at(answer: str, options: Sequence[str]) -> str:
    if not (pointer := _POINTER.fullmatch(answer)):
        return ""
    place = int(pointer[1]) - 1 if pointer[1].isdigit() else ord(pointer[1].lower()) - ord("a")
    return options[place] if place < len(options) else ""
