import pytest

from generators.refusal import Refusal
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
    assert read(FRENCH.encode())[1] == []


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
