import pytest

from generators.numbersearch import Recipe, read_numbers
from generators.refusal import Refusal

FIVE = ("1066", "1215", "1492", "1666", "1776")


@pytest.mark.parametrize(
    ("chosen", "first"),
    [
        ({"table": 7}, ("105", "112")),
        ({"table": 10}, ("100", "110")),
        ({"table": 7, "short": True}, ("14", "21")),
        ({"source": "steps", "start": 250, "step": 50}, ("250", "300")),
    ],
)
def test_where_the_numbers_start(chosen, first):
    assert Recipe(seed="s", **chosen).numbers[:2] == first


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1,000\r\n 250 \n\n12,500", "1000 250 12500"),
        ("1066, 1,215;1492 1666", "1066 1215 1492 1666"),
        ("100,200,300,400", "100 200 300 400"),
        ("1066,1215,", "1066 1215"),
        ("1 000\n2\u202f500\n10 000\n105 112", "1000 2500 10000 105 112"),
        ("1. 1066\n2. 1215", "1066 1215"),
        ("• 1066\n• 1215", "1066 1215"),
        ('"1,000"\n007\n１２３', "1000 007 123"),
    ],
)
def test_an_own_list_is_read_as_its_author_meant(text, numbers):
    assert read_numbers(text) == tuple(numbers.split())


@pytest.mark.parametrize("piece", ["Hastings", "-500", "3.14", "1.000", "²³", "1914-18"])
def test_what_is_not_a_whole_number_is_named(piece):
    with pytest.raises(Refusal, match=f"“{piece}” is not a whole number"):
        read_numbers(f"1066\n{piece}")


@pytest.mark.parametrize(
    ("chosen", "field", "message"),
    [
        ({"table": 0}, "table", "from 1 to 1,000, not 0"),
        ({"table": 10**20}, "table", "from 1 to 1,000"),
        ({"source": "steps", "step": 0}, "step", "not 0"),
        ({"source": "steps", "start": -5}, "start", "allow short numbers, not from -5"),
        ({"source": "steps", "start": 50}, "start", "allow short numbers"),
        ({"source": "random", "digits": 2}, "digits", "allow short numbers"),
        ({"directions": "backwards"}, "directions", "four digits"),
        ({"count": 21}, "count", "from 6 to 20"),
        ({"size": 7}, "size", "from 8 to 20"),
        ({"sheets": 41}, "sheets", "from 1 to 40"),
        ({"source": "own", "own": FIVE}, "own", "this list has 5"),
        ({"source": "own", "own": (*FIVE, "1066")}, "own", "twice: 1066"),
        ({"source": "own", "own": (*FIVE, "7")}, "own", "2 to 8 digits"),
    ],
)
def test_a_refusal_names_its_field_and_cause(chosen, field, message):
    with pytest.raises(Refusal, match=message) as refusal:
        Recipe(seed="s", **chosen)
    assert refusal.value.field == field
