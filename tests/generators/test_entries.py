import pytest

from generators.bingo import read_entries
from generators.refusal import Refusal
from tests.lists import words


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("a cat\r\n dog \rowl\u2028bee", ["a cat", "dog", "owl", "bee"]),
        ("sea\u00a0 lion\nee\u200bl\nco\u00add", ["sea lion", "eel", "cod"]),
        ("eel\ne\u200del\neel\u200c", ["eel"]),
        ("می‌خواهم\n👩🏽‍🚀", ["می‌خواهم", "👩🏽‍🚀"]),
        ("É\né\nÉté\nété", ["É", "é", "Été"]),
        ("- cat\n- dog", ["cat", "dog"]),
        ("- cat\ndog", ["- cat", "dog"]),
        ("-5\n-6\n-7", ["-5", "-6", "-7"]),
        ("1) cat\n2) dog", ["cat", "dog"]),
        ("1.\tcat\n2.\tdog", ["cat", "dog"]),
        ("1\tcat\n2\tdog", ["cat", "dog"]),
        ("1.5\n2.5\n3.5", ["1.5", "2.5", "3.5"]),
        ("1:00\n2:00\n3:00", ["1:00", "2:00", "3:00"]),
        ("1 apple\n2 pears", ["1 apple", "2 pears"]),
        ("3. Oktober\n24. Dezember\n1. Mai", ["3. Oktober", "24. Dezember", "1. Mai"]),
        ("Paris, France; Rome, Italy", ["Paris, France", "Rome, Italy"]),
        ("1,000, 2,500, 7", ["1,000", "2,500", "7"]),
        ("100,200,300,400,500", ["100", "200", "300", "400", "500"]),
        ("96,98,100,102,104,106", ["96", "98", "100", "102", "104", "106"]),
        ("cat,dog,1,000", ["cat", "dog", "1,000"]),
        ("Paris, France\nRome, Italy", ["Paris, France", "Rome, Italy"]),
    ],
)
def test_a_list_is_read_as_its_author_meant(text, entries):
    assert list(read_entries(text).entries) == entries


def test_what_was_dropped_is_named():
    assert read_entries("crab\n\neel\nCrab\n \ncod\n\n").notices == (
        "Dropped 2 blank lines: lines 2, 5",
        "Dropped 1 duplicate: Crab",
    )


def test_capitals_can_matter():
    assert read_entries("March\nmarch\nMarch", keep_case=True).entries == ("March", "march")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\u200b\n", "The list is empty"),
        ("cat\nd\0og", "NUL character on line 2"),
        ("cat\ud800", "broken character"),
        ("x" * 121, "up to 120 characters, and “x+…” has 121"),
        ("\n".join(words(1001)), "up to 1,000 words, and this has 1,001"),
        ("cat\n" * 2_500_000, "10,000,000 characters, and the limit is 450,000"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read_entries(text)


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("1 | uno\n2 | dos\n|x| | size | of x", [("1", "uno"), ("2", "dos"), ("|x|", "size | of x")]),
        ("cat |\ndog | barks", [("cat", ""), ("dog", "barks")]),
        ("1. cat | purrs\n2. dog | barks", [("cat", "purrs"), ("dog", "barks")]),
        ("•\tcat\tpurrs\n•\tdog\tbarks", [("cat", "purrs"), ("dog", "barks")]),
        ("cat\t\tpurrs\nelephant\ttrumpets", [("cat", "purrs"), ("elephant", "trumpets")]),
        ("+\tplus\n=\tequals", [("+", "plus"), ("=", "equals")]),
        ("Term | Definition\ncat | purrs\ndog | barks", [("cat", "purrs"), ("dog", "barks")]),
        ("Pets\n1. cat\n2. dog", [("cat", ""), ("dog", "")]),
        ("Spellings:\ncat\ndog", [("cat", ""), ("dog", "")]),
        ("word\ncat\ndog", [("word", ""), ("cat", ""), ("dog", "")]),
        ("```text\n# Pets\ncat\n#1\n```\n", [("cat", ""), ("#1", "")]),
        ("un;one\ndeux;two\ntrois|;three", [("un", "one"), ("deux", "two"), ("trois|", "three")]),
        ("cat;\ndog;\nowl;", [("cat;", ""), ("dog;", ""), ("owl;", "")]),
        ("cat\ncat | purrs", [("cat", "purrs")]),
    ],
)
def test_clues_and_headings_are_told_from_squares(text, pairs):
    assert read_entries(text).pairs == pairs


def test_two_clues_with_one_answer_share_its_square():
    read = read_entries("12 | 3 × 4\n9 | 3 × 3\n12 | 2 × 6")
    assert read.pairs == [("12", "3 × 4; 2 × 6"), ("9", "3 × 3")]
    assert read.notices == ("Clues with the same answer share one square, and are called together: 12",)
    assert read_entries(read.text).pairs == read.pairs


def test_a_repeated_clue_is_called_once_but_part_of_one_is_another_clue():
    read = read_entries("12 | 13 − 1\n12 | 2 × 6\n12 | 13 − 1\n12 | 2 × 6\n12 | 3 − 1\n12")
    assert read.pairs == [("12", "13 − 1; 2 × 6; 3 − 1")]
    assert read.notices[-1].startswith("Dropped 3 duplicates")


@pytest.mark.parametrize(("length", "fits"), [(148, True), (149, False)])
def test_a_second_clue_that_would_make_the_call_too_long_is_named(length, fits):
    read = read_entries(f"owl | {'a' * 150}\nowl | {'b' * length}")
    assert len(read.clues[0]) == (300 if fits else 150)
    assert read.notices[0].startswith("Two clues for “owl” do not fit in one call") != fits
