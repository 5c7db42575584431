from collections import Counter
from pathlib import Path

import pytest

from generators.entries.choices import Choices
from generators.refusal import Refusal
from tests.puzzlesite.test_bingo_command import bingo
from themes.files import file_text, read_upload

FRENCH = "école\nélève\ncrème brûlée\ngarçon\ncœur\nNoël\nforêt\nhôpital\ngâteau\nl’été\ncréée\n"
RUSSIAN = "привет\nшкола\nучитель\nкнига\nсобака\nкошка\nмолоко\nяблоко\nсолнце\n"
POLISH = "Łódź\nżółw\nksiążka\nszkoła\njabłko\nsłońce\nmiłość\npiłka\nręka\n"


def read(content):
    notices = []
    return file_text("list.txt", content, notices), notices


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((FRENCH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        (FRENCH, "cp1252"),
        ("Größe\nsüß\nÄpfel\n¿qué?\nniño\n30°\n3×4\n½\n", "cp1252"),
        ("it’s\ndon’t\ncan’t\n", "cp1252"),
        (RUSSIAN, "utf-16-le"),
        (FRENCH, "mac_roman"),
        (RUSSIAN, "cp1251"),
        (POLISH, "cp1250"),
        ("犬,いぬ\n猫,ねこ\n鳥,とり\n魚,さかな\n", "cp932"),
    ],
)
def test_text_is_read_however_it_was_saved(text, encoding):
    assert read(text.encode(encoding))[0] == text


def test_a_guessed_encoding_is_named_plainly():
    assert "read as Western European (Windows), or cp1252" in read(FRENCH.encode("cp1252"))[1][0]
    assert read(FRENCH.encode())[1] == read(b"cat\ndog")[1] == []


@pytest.mark.parametrize(
    ("text", "encoding", "label"),
    [
        ("£1\n£2\n50p", "cp1252", "Western European (Windows): £1, £2"),
        ("2 × 3\n4 × 5", "cp1252", "Western European (Windows): 2 × 3, 4 × 5"),
        (RUSSIAN, "cp1251", "Cyrillic (Windows): привет, школа, учитель"),
    ],
)
def test_the_right_code_page_is_offered_with_her_own_words(text, encoding, label):
    reading = read_upload("list.txt", text.encode(encoding))
    assert reading.encodings[encoding] == label
    assert "utf-8" not in reading.encodings
    assert "choose another encoding" in reading.notices[0]


def test_short_legacy_lists_are_mostly_guessed_and_otherwise_one_choice_away():
    """The lists are model-written. Each is tried whole, and cut to three entries."""
    tried, right = Counter(), Counter()
    for line in Path(__file__).with_name("legacy_lists.tsv").read_text(encoding="utf-8").splitlines():
        encoding, entries = line.split("\t")
        for text in ("\n".join(entries.split(",")[:3]), entries.replace(",", "\r\n") + "\r\n"):
            data = text.encode(encoding)
            tried[encoding] += 1
            guessed = read_upload("list.txt", data)
            right[encoding] += guessed.text.splitlines() == text.splitlines()
            assert encoding in guessed.encodings
            chosen = read_upload("list.txt", data, Choices(encoding=encoding))
            assert chosen.text.splitlines() == text.splitlines()
    print({encoding: f"{right[encoding]} of {count}" for encoding, count in tried.items()})
    assert (right["cp1252"], tried["cp1252"], right.total()) == (72, 102, 131)


def test_the_command_names_the_other_encodings(tmp_path):
    (tmp_path / "list.txt").write_bytes("\n".join(f"£{n}" for n in range(1, 10)).encode("cp1252"))
    notices = bingo("--words", tmp_path / "list.txt", "--grid", 3, "--cards", 1)["notices"]
    assert notices[1].startswith("Another encoding: --encoding ")
    assert "cp1252" in notices[1]


def test_a_named_encoding_overrides_the_guess(tmp_path):
    words = ["año", "niño", "¿qué?", "señal", "mamá", "café", "allí", "menú", "adiós"]
    for saved_as, named in [("mac-roman", "mac-roman"), ("cp850", "cp850"), ("utf-8-sig", "utf-8")]:
        (tmp_path / "list.csv").write_bytes("\n".join(words).encode(saved_as))
        result = bingo("--words", tmp_path / "list.csv", "--grid", 3, "--cards", 1, "--encoding", named)
        assert (result["words"], result["notices"]) == (words, [])


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("klingon", "no text encoding called"), ("hex", "no text encoding"), ("ascii", "not in ascii")],
)
def test_an_encoding_that_cannot_read_the_file_is_named(encoding, message):
    with pytest.raises(Refusal, match=message):
        file_text("list.txt", FRENCH.encode(), [], encoding)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"%PDF-1.4", "is a PDF"),
        (b"\x89PNG", "is a picture"),
        (b"\xff\xfea", "not readable"),
        (b"a" * 6_000_000, "6.0 MB"),
    ],
    ids=["pdf", "picture", "cut short", "large"],
)
def test_what_is_not_a_list_is_refused_by_name(content, message):
    with pytest.raises(Refusal, match=message):
        read(content)
