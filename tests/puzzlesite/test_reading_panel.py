"""The editor shows how a file or the Words box was read, and she can correct it."""

import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from generators.bingo import Recipe
from tests.lists import FOLDER, OCEAN, PICNIC
from tests.pages import form_with, parts_of, press, text_of, texts_of
from tests.puzzlesite.builders import HTMX, make_draw
from tests.puzzlesite.test_bingo_editor import filled
from themes.files import read_upload

pytestmark = pytest.mark.django_db

SONGS = (
    "Jolene - Dolly Parton",
    "Help - The Beatles",
    "Waterloo - ABBA",
    "Hello - Adele",
    "Respect - Aretha Franklin",
    "Imagine - John Lennon",
    "Thriller - Michael Jackson",
    "Halo - Beyoncé",
)
NUMBERS = "uno dos tres cuatro cinco seis siete ocho".split()
PARAGRAPH = (
    "The otter swims in the cold river and hunts for fish. "
    "It sleeps in a den under the roots of a willow, and the cubs play on the bank."
)
RARER_WORDS = "otter swims cold river hunts fish sleeps den roots willow cubs play bank".split()


def importing(client, name, content=None):
    file = SimpleUploadedFile(
        name.split("/")[-1], (FOLDER / name).read_bytes() if content is None else content
    )
    return client.post("/bingo/", filled(action="import", upload=file))


def typing(client, text, **fields):
    return client.post("/bingo/", filled(words=text, grid=3, **fields))


def choose(client, page, **choosers):
    (of,) = {name.partition("_")[0] for name in choosers}
    return press(client, page, "Read it this way", action=f"read-{of}", **choosers)


def pairs(page):
    recipe = page.context["recipe"]
    return [(entry, recipe.clue_for.get(entry, "")) for entry in recipe.entries]


def chosen(page, of):
    return {
        select["name"].removeprefix(f"{of}_"): select.select_one("[selected]")["value"]
        for select in parts_of(page, f"#{of}-reading select")
    }


def test_a_file_shows_its_squares_its_clues_and_what_was_left_out(client):
    page = importing(client, "exports/language-headings.csv")
    assert texts_of(page, "#file-reading details[open] th") == [
        "Squares (10)",
        "Clues (10)",
        "Left out (1)",
        "Why",
    ]
    assert texts_of(page, "#file-reading td") == [
        *"coch red glas blue melyn yellow gwyrdd green".split(),
        "and 6 more",
        "Welsh English",
        "Title or heading",
    ]
    assert (
        chosen(page, "file").items()
        >= {"separator": "comma", "squares": "1", "clues": "2", "heading": "yes"}.items()
    )
    assert text_of(page, "#box-reading") == ""


@pytest.mark.parametrize(
    ("choosers", "first"),
    [
        ({"file_heading": "yes"}, ("coch", "red")),
        ({"file_heading": "no"}, ("Welsh", "English")),
        ({"file_squares": "2"}, ("red", "coch")),
        ({"file_clues": "1"}, ("red", "coch")),
        ({"file_clues": "none"}, ("coch", "")),
        ({"file_squares": "all"}, ("coch", "")),
    ],
    ids=str,
)
def test_she_chooses_the_heading_and_the_columns(client, choosers, first):
    assert pairs(choose(client, importing(client, "exports/language-headings.csv"), **choosers))[0] == first


def test_her_choices_add_up_and_one_undo_takes_back_the_whole_import(client):
    page = choose(client, importing(client, "exports/language-headings.csv"), file_squares="2")
    page = choose(client, page, file_heading="no")
    assert pairs(page)[:2] == [("English", "Welsh"), ("red", "coch")]
    undone = press(client, page, "Undo")
    assert (undone.context["recipe"].entries, texts_of(undone, "#change button")) == (OCEAN, ["Redo"])


def test_words_edited_since_the_import_are_not_lost_by_reading_it_again(client):
    edited = "\n".join(NUMBERS)
    page = importing(client, "exports/language-headings.csv")
    page = press(client, page, "Read it this way", file_squares="2", words=edited)
    assert press(client, page, "Undo").context["recipe"].entries == tuple(NUMBERS)


def test_she_chooses_the_separator_and_the_box_keeps_to_it(client):
    page = importing(client, "exports/word-dash-definition.txt")
    assert pairs(page)[0] == ("whisk", "beats eggs")
    for whole in (choose(client, page, file_separator="none"), press(client, page, "Keep each line whole")):
        assert pairs(whole)[0] == pairs(press(client, whole, "Shuffle"))[0] == ("whisk - beats eggs", "")


def test_she_chooses_the_sheet(client):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, entries in ((book.active, NUMBERS), (book.create_sheet("Sea"), OCEAN[:9])):
        for entry in entries:
            sheet.append([entry])
    book.save(file)
    page = importing(client, "two.xlsx", file.getvalue())
    assert (texts_of(page, "#file_sheet option"), pairs(page)[0]) == (["Sheet", "Sea"], ("uno", ""))
    assert "encoding" not in chosen(page, "file")
    assert choose(client, page, file_sheet="Sea").context["recipe"].entries == OCEAN[:9]


def test_she_chooses_the_encoding_and_one_that_fails_changes_nothing(client):
    page = importing(client, "excel-windows-1252.csv")
    assert (chosen(page, "file")["encoding"], pairs(page)[0][0]) == ("cp1252", "école")
    assert pairs(choose(client, page, file_encoding="cp1251"))[0][0] == "йcole"
    failed = choose(client, page, file_encoding="utf-8")
    assert "utf-8" in text_of(failed, ".error").lower()
    assert (chosen(failed, "file")["encoding"], pairs(failed)) == ("cp1252", pairs(page))


def test_another_guess_than_western_european_is_shown_beside_it_and_put_right_by_one_press(client):
    prices = [f"£{pounds}.50" for pounds in range(1, 10)]
    page = importing(client, "prices.csv", "\n".join(prices).encode("cp1252"))
    guessed, western = texts_of(page, "#encoding-notice li")
    assert (pairs(page)[0][0] in guessed, "£" in guessed) == (True, False)
    assert western.startswith("Western European (Windows): £1.50")
    assert text_of(page).count("does not say how its letters are stored") == 1
    fixed = press(client, page, "Read it as Western European")
    assert (fixed.context["recipe"].entries, parts_of(fixed, "#encoding-notice")) == (tuple(prices), [])
    assert press(client, fixed, "Undo").context["recipe"].entries == OCEAN


def test_western_european_is_not_offered_once_guessed_or_after_her_own_choice(client):
    page = importing(client, "excel-windows-1252.csv")
    for shown in (page, choose(client, page, file_encoding="cp1251"), importing(client, "ocean.txt")):
        assert not parts_of(shown, "#encoding-notice")


def test_a_quiz_does_not_claim_to_leave_out_the_columns_that_its_squares_come_from():
    name = "exports/quiz-answer-number.csv"
    reading = read_upload(name, (FOLDER / name).read_bytes())
    assert "Left out 1 column: Time Limit (sec)" in reading.notices
    assert [why for text, why in reading.left_out if text.startswith("Answer")] == [
        "Only the right answer is used"
    ]


def test_a_file_that_the_guessed_encoding_cannot_read_waits_for_her_to_choose(client, monkeypatch):
    monkeypatch.setattr("chardet.detect", lambda data, **options: {"encoding": None})
    page = importing(client, "animals.txt", "γάτα\nσκύλος\nάλογο".encode("cp1253"))
    assert "choose its encoding" in text_of(page, "#file-reading .error")
    assert "Greek (Windows): γάτα, σκύλος, άλογο" in texts_of(page, "#file_encoding option")
    assert form_with(choose(client, page, file_encoding="cp1253"), "Shuffle")[1]["words"] == [
        "γάτα\nσκύλος\nάλογο"
    ]


def test_a_column_of_numbers_can_be_kept(client):
    rows = "\n".join(f"{number},{name}" for number, name in enumerate(NUMBERS, 1))
    page = importing(client, "numbers.csv", rows.encode())
    assert (pairs(page)[0], texts_of(page, "#file-reading .left-out td")[1]) == (("uno", ""), "Row numbers")
    assert pairs(press(client, page, "Use the numbers as the squares"))[0] == ("1", "uno")
    assert pairs(press(client, page, "Use the numbers as the clues"))[0] == ("uno", "1")


def test_an_unclear_file_leaves_her_words_until_she_chooses_its_columns(client):
    rows = "\n".join(f"{name},{name}-b,{name}-c" for name in NUMBERS)
    page = importing(client, "three.csv", rows.encode())
    assert "This table has 3 columns" in text_of(page, "#file-reading .error")
    assert page.context["recipe"].entries == OCEAN
    assert pairs(choose(client, page, file_squares="3", file_clues="1"))[0] == ("uno-c", "uno")
    assert len(pairs(press(client, page, "Make every cell a square"))) == 24


@pytest.mark.parametrize("source", ["abc", "é"])
def test_a_file_that_came_back_damaged_is_asked_for_again(client, source):
    page = press(
        client, importing(client, "exports/language-headings.csv"), "Read it this way", source=source
    )
    assert (text_of(page, ".error"), pairs(page)[0]) == ("Choose the file again.", ("coch", "red"))


@pytest.mark.parametrize("typed", ["\0", "²", "0", "999999", "<b>" * 99], ids=lambda typed: typed[:6])
@pytest.mark.slow
def test_no_choice_can_cause_a_server_error(client, typed):
    address, sent = form_with(importing(client, "exports/language-headings.csv"), "Read it this way")
    for name in ("sheet", "separator", "squares", "clues", "heading", "encoding"):
        for changes in (
            {f"file_{name}": typed},
            {"action": "read-box", f"box_{name}": typed},
            {"action": "", "reading": f"{name}={typed}"},
        ):
            response = client.post(address, sent | changes)
            assert response.status_code in (200, 422)
            assert "<b>" not in response.text


def test_a_plain_list_shows_its_reading_only_after_a_large_paste(client):
    assert text_of(client.post("/bingo/", filled(), headers=HTMX), "#box-reading") == ""
    pasted = client.post("/bingo/", filled(pasted="large"), headers=HTMX)
    assert texts_of(pasted, "#box-reading details[open] th") == ["Squares (50)", "Clues (0)"]
    accepted = client.post("/bingo/", filled(pasted="accepted"), headers=HTMX)
    assert [panel.has_attr("open") for panel in parts_of(accepted, "#box-reading details")] == [False]


def test_songs_stay_whole_and_the_other_reading_is_one_press_away(client):
    page = typing(client, "\n".join(SONGS))
    assert page.context["recipe"].entries == SONGS
    split = press(client, page, "Use what follows the dash as the clue")
    assert pairs(split)[0] == pairs(press(client, split, "Shuffle"))[0] == ("Jolene", "Dolly Parton")
    assert form_with(split, "Shuffle")[1]["words"] == ["\n".join(SONGS)]
    assert press(client, split, "Guess again").context["recipe"].entries == SONGS


def test_the_list_of_a_link_can_be_read_another_way_too(client):
    page = client.get(make_draw(Recipe(seed="tide", entries=SONGS, grid=3)).get_absolute_url())
    assert press(client, page, "Shuffle").context["recipe"].entries == SONGS
    assert pairs(choose(client, page, box_separator="dash"))[0] == ("Jolene", "Dolly Parton")


def test_pasted_cells_have_the_same_choosers_as_a_file(client):
    page = typing(client, (FOLDER / "exports/language-headings.csv").read_text().replace(",", "\t"))
    assert chosen(page, "box") == {"separator": "tab", "squares": "1", "clues": "2", "heading": "yes"}
    assert pairs(choose(client, page, box_squares="2"))[0] == ("red", "coch")
    assert pairs(choose(client, page, box_heading="no"))[0] == ("Welsh", "English")


def test_a_paragraph_offers_its_words_with_the_commonest_unticked(client):
    page = typing(client, PARAGRAPH)
    assert text_of(page, "#status").startswith("Choose the words of your paragraph")
    assert (texts_of(page, ".error"), text_of(page, "#list-facts")) == ([], "")
    unticked = {box["value"].lower() for box in parts_of(page, "[name=box_word]:not([checked])")}
    assert unticked >= {"the", "in", "and", "for", "it", "a", "of", "on"}
    taken = press(client, page, "Use these words")
    assert [word for word in taken.context["recipe"].entries if word != "under"] == RARER_WORDS
    assert form_with(press(client, taken, "Undo"), "Shuffle")[1]["words"] == [PARAGRAPH]
    assert "Tick at least one word." in text_of(press(client, page, "Use these words", box_word=[]), ".error")


def test_a_paragraph_under_her_words_adds_to_them(client):
    page = typing(client, f"polar bear | is white\nseal\n{PARAGRAPH}")
    assert "polar" not in [box["value"] for box in parts_of(page, "[name=box_word]")]
    taken = press(client, page, "Add these words", box_word=RARER_WORDS[:7])
    assert pairs(taken) == [("polar bear", "is white"), *((word, "") for word in ["seal", *RARER_WORDS[:7]])]


def test_a_paragraph_with_many_commas_makes_no_cards_unless_she_insists(client):
    page = typing(client, PICNIC)
    assert text_of(page, "#status").startswith("Choose the words of your paragraph")
    assert (texts_of(page, ".error"), text_of(page, "#list-facts")) == ([], "")
    assert pairs(press(client, page, "Use these words"))[:2] == [("packed", ""), ("apples", "")]
    assert pairs(press(client, page, "It is a list: split it at its commas"))[0] == ("We packed apples", "")


def test_phrases_between_commas_still_make_cards_when_they_end_in_a_full_stop(client):
    page = typing(client, ", ".join(f"has seen a {animal}" for animal in OCEAN[:9]) + ".")
    assert (len(pairs(page)), pairs(page)[0]) == (9, (f"has seen a {OCEAN[0]}", ""))
    assert "looks like a paragraph" not in text_of(page)


def test_the_words_of_a_story_in_the_wrong_encoding_can_be_read_again(client):
    story = "Выдра живёт у реки и ловит рыбу. Она спит в норе под корнями старой ивы."
    page = choose(client, importing(client, "story.txt", story.encode("cp1251")), file_encoding="cp1251")
    assert parts_of(page, "[name=file_word]")[0]["value"] == "Выдра"


@pytest.mark.parametrize("content", [b"%PDF-1.4", b"a,b,c\nd,e,f\ng,h,i"])
def test_the_last_change_does_not_pass_for_the_result_of_a_refused_file(client, content):
    first = importing(client, "ocean.txt")
    assert text_of(first, "#change p").startswith("Read 50 words")
    sent = filled(history=form_with(first, "Shuffle")[1]["history"])
    page = client.post("/bingo/", sent | {"action": "import", "upload": SimpleUploadedFile("b.csv", content)})
    assert text_of(page, "#change p").startswith("Earlier: Read 50 words")


def test_what_was_left_out_is_shown_once_and_as_she_wrote_it(client):
    content = "Word,Clue,NC Level\n" + "\n".join(f"{name},a number,4" for name in NUMBERS)
    page = importing(client, "a.csv", content.encode())
    assert texts_of(page, "#file-reading .left-out td")[::2] == [
        "Word Clue NC Level",
        "NC Level, 4, 4, 4 and 5 more",
    ]
    assert texts_of(page, "#file-reading p.hint:not(.once-edited)") == []
    assert "Left out 1 column: NC Level" in read_upload("a.csv", content.encode()).notices


def test_a_file_of_prose_leaves_her_words_until_she_has_ticked(client):
    page = importing(client, "story.txt", PARAGRAPH.encode())
    assert page.context["recipe"].entries == OCEAN
    taken = press(client, page, "Use these words", file_word=RARER_WORDS[:9])
    assert taken.context["recipe"].entries == tuple(RARER_WORDS[:9])


def test_two_clues_for_one_answer_reach_the_cards_as_one_square(client):
    page = typing(client, "\n".join([*(f"{7 * n} | 7 × {n}" for n in range(1, 10)), "42 | 2 × 21"]))
    assert (len(pairs(page)), pairs(page)[5]) == (9, ("42", "7 × 6; 2 × 21"))
    assert "share one square, and are called together: 42" in text_of(page, "#list-facts")
