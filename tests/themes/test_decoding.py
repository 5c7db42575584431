import pytest

from generators.refusal import Refusal
from tests.puzzlesite.test_bingo_command import bingo
from themes.files import file_text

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
        (FRENCH, "mac_roman"),
        ("Größe\nsüß\nÄpfel\n¿qué?\nniño\n30°\n3×4\n½\n", "cp1252"),
        ("it’s\ndon’t\ncan’t\n", "cp1252"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "utf-16-le"),
        (POLISH, "cp1250"),
        ("犬,いぬ\n猫,ねこ\n鳥,とり\n魚,さかな\n", "cp932"),
    ],
)
def test_text_is_read_however_it_was_saved(text, encoding):
    assert read(text.encode(encoding))[0] == text


def test_a_guessed_encoding_is_owned_up_to():
    assert "cp1252" in read(FRENCH.encode("cp1252"))[1][0]
    assert read(FRENCH.encode())[1] == read(b"cat\ndog")[1] == []


def test_a_list_of_signs_has_too_little_to_go_on_so_the_guess_is_named_and_can_be_overridden():
    content = "£1\n£2\n½\n".encode("cp1252")
    assert "so it was read as" in read(content)[1][0]
    assert file_text("list.txt", content, [], "cp1252") == "£1\n£2\n½\n"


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
