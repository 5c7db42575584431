import pytest

from generators.entries.ranges import as_ranges, read_card_numbers
from generators.refusal import Refusal


def test_card_numbers_are_written_as_they_are_read():
    assert as_ranges([1, 3, 4, 5, 9, 10]) == "1, 3-5, 9-10"


def test_card_numbers_are_read_as_people_type_them():
    assert read_card_numbers("cards", "9 – 7, #3;3 12 to 13", 30) == [3, 7, 8, 9, 12, 13]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("0", "no card 0"), ("29-31", "no card 31"), ("-3", "not a card"), ("²", "not a card")],
)
def test_a_number_outside_the_set_is_named(typed, message):
    with pytest.raises(Refusal, match=message):
        read_card_numbers("cards", typed, 30)
