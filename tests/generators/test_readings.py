"""How typed and pasted text is read, what is said about it, and how a teacher overrules it."""

import pytest

from generators.bingo import read_entries
from generators.entries.choices import AS_TYPED, Choices
from generators.entries.lines import as_lines
from generators.entries.lists import read_text
from generators.entries.prose import paragraph_in, paragraph_words
from generators.numbersearch import read_numbers
from generators.refusal import Refusal
from tests.lists import PICNIC

PETS = [("cat", "purrs softly"), ("dog", "barks"), ("owl", "hoots at night"), ("bee", "makes honey")]
BARE = [(word, "") for word, _ in PETS]


def rows(template, pairs=PETS, between="\n"):
    return between.join(template.format(*pair, n=number) for number, pair in enumerate(pairs, 1))


def other_reading(text, label):
    (choices,) = [choices for offered, choices in read_text(text).alternatives if offered == label]
    return read_text(text, choices).pairs


@pytest.mark.parametrize(
    "text",
    [
        "#separator:Semicolon\n#html:false\n" + rows("{};{}"),
        "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        + rows("g{n}\tBasic\tPets\t{}\t{}\tx"),
        "#separator:comma\n" + rows("{}\t{}"),
        "#separator:tab\n" + rows("{};{}"),
        "#separator:Pipe\n#columns:Meaning|Word\n" + rows("{1}|{0}"),
        "#separator:tab\n#html:true\n"
        + rows('"<span class=""a"">{}</span>[sound:a.mp3]"\t<div>{}</div><br>'),
        rows("<b>{}</b>\t{}&nbsp;"),
        rows("{}\t{}", between=";"),
        rows("{},{}", between=";"),
        rows("{} - {}", between="; "),
        rows("{},{}"),
        "Here you are:\n\nAnimal | Noise\n:-- | --:\n" + rows("**{}** | {}") + "\n\nEnjoy!",
        "| # | Term | Definition |\n|--|--|--|\n" + rows("| {n} | {} | {} |"),
        rows("| {} | {} |"),
        rows("{n}. **{}:** {}"),
        rows("- *{}* – {}"),
        rows("{}—{}"),
        rows("{} : {}"),
        "Word - Meaning\n" + rows("{} - {}"),
        "Pets:\n" + rows("• {}: {}"),
        "Word,Definition\n" + rows("{},{}"),
        rows('"{}", "{}"'),
        "Unit 1\n" + rows("{}\t{}", PETS[:2]) + "\n\nUnit 2: Wild\n" + rows("{}\t{}", PETS[2:]),
        "Question\tA\tB\tC\tAnswer\n" + rows("{1}\tfox\t{0}\thare\tB"),
        "Question\tCorrect Answer\tIncorrect Answer 1\n" + rows("{1}\t{0}\tfox"),
        "Quiz\nAdd questions\nUp to 120 letters\n\nSee below\n\n\n"
        "\tQuestion - max 120 characters\tAnswer 1 - max 75\tAnswer 2 - max 75\tCorrect answer(s) - choose one\n"
        + rows("{n}\t{1}\tfox\t{0}\t2,1"),
        "Question\tOption 2\tOption 1\tCorrect\n" + rows("{1}\t{0}\tfox\t2.0"),
        "```\n#separator:tab\n#tags column:1\n" + rows("pets\t{}\t{}") + "\n```",
        "Welsh\tEnglish\tChecked by\n" + rows("{}\t{}\tme"),
        "Topic\tSpanish word\tEnglish word\n" + rows("pets\t{}\t{}"),
    ],
    ids=lambda text: ascii(text[:28]),
)
def test_each_kind_of_export_gives_squares_and_clues(text):
    reading = read_text(text)
    assert (reading.pairs, reading.guessed) == (PETS, True)
    assert read_text(text, reading.used).pairs == PETS


@pytest.mark.parametrize(
    "text",
    [
        "Lesson 3\ncat\ndog\nowl\nbee",
        "Autumn spellings\nSet A\ncat\ndog\nSet B\nowl\nbee",
        "Tame:\ncat\ndog\nWild:\nowl\nbee",
        "# Animals\n## Tame\n- cat\n- dog\n\n## Wild\n- owl\n- bee",
        "**Week 1**\n1. cat\n2. dog\n**Week 2**\n3. owl\n4. bee",
        "List 1\tList 2\ncat\towl\ndog\tbee",
        "cat,\ndog,\nowl,\nbee,",
        "`cat`\n`dog`\n`owl`\n`bee`",
    ],
)
def test_what_is_among_the_words_is_left_out(text):
    reading = read_text(text)
    assert reading.pairs == BARE
    assert reading.notices


@pytest.mark.parametrize(
    "heading",
    "Spanish word,English word/ES,EN/fr,en/Irish,English/Cymraeg,Saesneg/Country,Capital/Side A,Side B/"
    "Target word,Simple definition/German (der die das),English/Phrase,Meaning/term,translation".split("/"),
)
def test_a_heading_row_is_not_a_square(heading):
    reading = read_text(heading.replace(",", "\t") + "\n" + rows("{}\t{}"))
    assert (reading.pairs, reading.used.heading, reading.columns) == (PETS, "yes", tuple(heading.split(",")))


@pytest.mark.parametrize(
    "lines",
    [
        "3:30/4:15/5:00",
        "10 - 3/9 - 2/8 - 1",
        "ratio 1:2/ratio 2:3/ratio 3:4",
        "Hey Jude - The Beatles/Jolene - Dolly Parton/September - Earth, Wind and Fire",
        "Thor: Ragnarok/Mission: Impossible/Star Wars: A New Hope",
        "Find someone who: skis/Find someone who: sings/Find someone who: bakes",
        "Paris, France/Rome, Italy/Lima, Peru",
        "go, went, gone/see, saw, seen/be, was, were, been",
        "Suddenly,/Later that day,/All at once,",
        "2 * 3 * 4/2**3**2/5 * 5",
        "<b>/<br>/&nbsp;",
        "#1/#2/#3",
        "H2O_2/_a_/c__t/__init__",
        "Week 1/Week 2/Week 3/Week 4",
        "Group 1/halogen/metal/Group 7/period/shell",
        "Smith,John/Jones,Amy/Lee,Bo",
        "Word, Excel/Mac, PC/cat, dog",
        "# of legs/# of eyes/# of ears",
        "go - went - gone/see - saw - seen/eat - ate - eaten",
        "| a |/| -3 |/| x |",
        "sin x - cos x/tan x - sin x/cos x - tan x",
    ],
)
def test_real_squares_are_left_whole(lines):
    assert read_text(lines.replace("/", "\n")).pairs == [(line, "") for line in lines.split("/")]


@pytest.mark.parametrize(
    "first", ["Irish\tGaeilge\nGerman\tDeutsch\nWelsh\tCymraeg", "Christmas\tNoël", "es\tit"]
)
def test_an_entry_that_could_be_a_heading_stays(first):
    assert read_text(first + "\n" + rows("{}\t{}")).pairs[0][0] == first.split("\t")[0]


@pytest.mark.parametrize(
    "lines",
    [
        "problem,solution/cause,effect/fact,opinion",
        "sentence,phrase/noun,nom/verb,verbe",
        "French,Francés/Maths,Matemáticas/Art,Arte",
        "IT,ES/HE,ER/SHE,SIE",
    ],
)
def test_vocabulary_made_of_column_words_stays_and_can_be_left_out(lines):
    text = lines.replace("/", "\n").replace(",", "\t")
    pairs = [tuple(line.split(",")) for line in lines.split("/")]
    assert read_text(text).pairs == pairs
    assert read_text(text, Choices(heading="yes")).pairs == pairs[1:]


def test_clues_that_stand_in_for_an_empty_column_of_words_are_owned_up_to():
    reading = read_text("Word\tClue\n" + rows("\t{1}"))
    assert reading.pairs[1] == ("barks", "")
    assert "The column “Word” is empty, so the squares are from column 2" in reading.notices


def test_a_lesson_on_html_keeps_its_tags():
    pairs = [("a<br>b", "line break"), ("<p>", "paragraph"), ("<i>", "italic")]
    assert read_text(rows("{}\t{}", pairs)).pairs == pairs


def test_an_anki_header_is_believed_when_the_cards_bear_it_out():
    assert read_text("#separator:tab\n" + rows("{}\t{}, often")).pairs[1] == ("dog", "barks, often")
    assert other_reading("#separator:tab\na, b\nc, d", "Use the header’s separator")[0] == ("a, b", "")


@pytest.mark.parametrize(
    ("text", "label", "first"),
    [
        (rows("{} - {}"), "Keep each line whole", ("cat - purrs softly", "")),
        (
            "Help - Beatles\nJolene - Parton\nSOS - ABBA",
            "Use what follows the dash as the clue",
            ("Help", "Beatles"),
        ),
        (
            "Paris, France\nRome, Italy\nLima, Peru",
            "Use what follows the comma as the clue",
            ("Paris", "France"),
        ),
        ("Paris, France\nRome, Italy\nLima, Peru", "Split at every comma", ("Paris", "")),
        ("1\tuno\n2\tdos\n3\ttres", "Use the numbers as the squares", ("1", "uno")),
        ("1\tuno\n2\tdos\n3\ttres", "Use the numbers as the clues", ("uno", "1")),
        ("Week 1\ncat\ndog", "Keep the headings as squares", ("Week 1", "")),
        ("Animal\tNoise\n" + rows("{}\t{}"), "Leave out the first row", PETS[0]),
        (
            "cat\tpurrs\nloudly\n" + rows("{}\t{}"),
            "Join lines with no tab to the clue above",
            ("cat", "purrs loudly"),
        ),
        ("Amy,\nBen,\nCara,", "Remove the commas", ("Amy", "")),
    ],
)
def test_the_other_reading_is_offered(text, label, first):
    assert read_text(text).pairs[0] != first
    assert other_reading(text, label)[0] == first


def test_a_table_with_no_headings_waits_for_its_columns():
    text = rows("pets\t{1}\t{0}")
    reading = read_text(text)
    assert (reading.pairs, len(reading.columns), reading.columns[2]) == ([], 3, "cat, dog, owl")
    assert "3 columns" in reading.problem
    chosen = read_text(text, Choices(squares="3", clues="2"))
    assert (chosen.pairs, chosen.left_out) == (PETS, (("pets, pets, pets, pets", "Column not used"),))
    assert "no column 9" in read_text(text, Choices(squares="9")).problem
    with pytest.raises(Refusal, match="3 columns"):
        read_entries(text)


def test_a_number_is_the_answer_itself_when_it_is_among_the_options():
    text = "Question\tOption 1\tOption 2\tCorrect\n1 + 0\t2\t1\t1\n1 + 1\t2\t3\t2\n3 + 4\t7\t8\t7"
    assert read_entries(text).entries == ("1", "2", "7")


@pytest.mark.parametrize("text", ["cat\n\ndog\n", rows("{} | {}"), ""])
def test_a_plain_list_needs_no_guess(text):
    reading = read_text(text)
    assert (reading.guessed, reading.left_out, reading.alternatives) == (False, (), ())


@pytest.mark.parametrize(
    "template", ["{} - {}", "{}: {}", "{}\t{}", "{} | {}", "{},", "{}, {}", "{} - The Band"]
)
def test_the_reading_holds_while_more_lines_are_typed(template):
    text = rows(template, [*PETS, ("elk", "has antlers"), ("yak", "is hairy")])
    start = len(rows(template, PETS[:3]))
    assert len({read_text(text[:end]).pairs[0] for end in range(start, len(text) + 1)}) == 1


def test_as_typed_guesses_nothing():
    lines = ["# Word:", "Week 1", "1. **a**,", "2. b - c,", "d; e"]
    assert read_text("\n".join(lines), AS_TYPED).pairs == [(line, "") for line in lines]


def test_a_square_can_hold_the_clue_mark():
    pairs = read_text("P(A | B)\tgiven\nx |\tbar").pairs
    assert read_text(as_lines(pairs)).pairs == pairs == [("P(A | B)", "given"), ("x |", "bar")]


@pytest.mark.parametrize(
    "field", ["separator", "heading", "squares", "clues", "marks", "sections", "lone_lines"]
)
def test_a_nonsense_choice_is_refused(field):
    with pytest.raises(Refusal, match="-1"):
        read_text("cat", Choices(**{field: "-1"}))


STORY = (
    "The otter lives by the river. Otters die without clean water, and the otter’s cubs can’t swim at first."
)


def test_a_paragraph_offers_its_words_with_the_commonest_marked():
    found = paragraph_words(STORY)
    assert [word for word, common in found if common] == ["the", "by", "and", "can’t", "at"]
    assert [word for word, common in found if not common][
        :6
    ] == "otter lives river Otters die without".split()


@pytest.mark.parametrize(
    ("text", "common", "rare"),
    [
        ("El gato vive en la casa de mi abuela. Por la noche duerme con los niños.", "los", "gato"),
        ("Le chat boit de l’eau dans la cuisine. Il dort sur le lit avec les enfants.", "dans", "eau"),
        ("Die Katze wohnt in einem Haus und sie schläft jeden Tag auf dem Sofa.", "Die", "Katze"),
        (
            STORY.replace("Otters die", "Otters\ndie") + " They\n" + STORY.replace("clean ", "clean\n"),
            "and",
            "cubs",
        ),
    ],
)
def test_prose_is_known_in_other_languages_and_with_broken_lines(text, common, rare):
    assert {(common, True), (rare, False)} <= set(paragraph_words(text))


@pytest.mark.parametrize(
    "text",
    [
        ", ".join(f"word{n}" for n in range(30)) + ".",
        "\n".join(["Has been to the sea this year."] * 9),
        rows("{}: It is the one that {} all day long."),
        rows("{} | It is the one that {}. Guess it."),
        rows("{}") + "\nHas been to the sea this year, and has swum in it with a friend.",
        rows("{} - {}")
        + "\nelk - It has antlers and lives in the cold north. It is the largest of all the deer.",
        "Mr. Fox, Mrs. Hen, Dr. Owl, St. Bee, cat, dog, elk, yak, emu, eel, ant, ape.",
        "",
    ],
)
def test_a_list_is_not_prose(text):
    assert paragraph_in(text) is None


@pytest.mark.parametrize("entries", [rows("{}"), rows("{} | {}"), rows("{} - {}"), "polar bear"])
@pytest.mark.parametrize(
    "prose", [STORY, PICNIC, STORY.replace("water, ", "water,\n").replace("swim ", "swim\n")]
)
def test_a_paragraph_is_told_from_the_entries_around_it(entries, prose):
    expected = (paragraph_words(prose), entries)
    assert expected[0]
    assert paragraph_in(f"{entries}\n{prose}") == paragraph_in(f"{prose}\n\n{entries}") == expected


SPACED = ["126 300", "482 750", "236 410", "907 125", "351 608", "774 219"]


@pytest.mark.parametrize(
    ("text", "separator", "start", "said"),
    [
        ("\n".join(SPACED), "", ("126300", "482750"), "one number"),
        (", ".join([*SPACED, "4 500", "75"]), "", ("126300", "482750"), "one number"),
        ("\n".join(SPACED[:3]), "", ("126", "300"), "split at its space"),
        ("\n".join(f"{n} {n + 7}" for n in range(105, 189, 14)), "", ("105", "112"), "split at its space"),
        ("\n".join(SPACED), "space", ("126", "300"), ""),
        ("\n".join(SPACED[:3]), "none", ("126300", "482750"), ""),
    ],
)
def test_a_space_in_a_number_is_judged_by_the_whole_list(text, separator, start, said):
    notices = []
    assert read_numbers(text, notices, separator=separator)[:2] == start
    assert said in "".join(notices)
