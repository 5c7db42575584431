from pathlib import Path

import pytest

from generators.refusal import Refusal
from themes.ideas import get_ideas

pytestmark = pytest.mark.django_db
DESCRIPTIONS = Path(__file__).with_name("descriptions.tsv").read_text(encoding="utf-8").splitlines()


def slugs(description):
    return [theme.slug for theme in get_ideas(description).closest]


def test_the_right_list_comes_first_for_85_percent_of_descriptions():
    found = {
        text: (slugs(text)[:1], right.split()) for text, right in (line.split("\t") for line in DESCRIPTIONS)
    }
    missed = {text: first for text, (first, right) in found.items() if not set(first) & set(right)}
    filled = sum(get_ideas(text).source == "library" for text in found if text not in missed)
    print(f"{len(found) - len(missed)} of {len(found)} first, {filled} of them filled in; missed {missed}")
    assert len(found) == 50
    assert len(missed) <= 7


@pytest.mark.parametrize(
    ("description", "slug"),
    [
        ("ocean animals for a kindergarten class", "ocean-animals"),
        ("French colors", "french-colours"),
        ("colors", "colours"),
        ("dinasours", "dinosaurs"),
        ("lions, zebras and giraffes", "pictures-animals"),
        ("Diwali", "diwali"),
        ("Greek myths", "greek-myths"),
        ("Chinese New Year", "lunar-new-year"),
        ("los animales", "spanish-animals"),
        ("the body, for 4 year olds", "my-body"),
        ("the body, for year 4", "human-body"),
    ],
)
def test_a_good_match_fills_the_box(description, slug):
    ideas = get_ideas(description, 10)
    assert (ideas.source, ideas.closest[0].slug, len(ideas.words.entries)) == ("library", slug, 10)


@pytest.mark.parametrize(
    "description",
    [
        "Italian food",
        "Pokémon",
        "presidents",
        "ancient China",
        "rock music",
        "the American Civil War",
        "World War One",
        "quantum chromodynamics",
        "tax law for accountants",
        "the French Revolution",
        "for my class",
        "🙂",
    ],
)
def test_without_a_good_match_nothing_is_filled_in(description):
    ideas = get_ideas(description)
    assert (ideas.source, ideas.words.entries, len(ideas.notices)) == ("none", (), 1)


def test_a_weak_match_is_offered_by_name():
    ideas = get_ideas("penguins")
    assert ideas.source == "none" or "penguin" in ideas.words.entries
    assert {"polar-life", "birds"} & {theme.slug for theme in ideas.closest}


def test_two_themes_are_merged_turn_by_turn():
    ideas = get_ideas("dinosaurs and musical instruments", 4)
    first, second = (theme.words.entries for theme in ideas.closest)
    assert ideas.words.entries == (first[0], second[0], first[1], second[1])


def test_clues_come_only_when_wanted():
    assert get_ideas("French food").words.clues == ()
    assert get_ideas("French food", clues=True).words.pairs[0] == ("le pain", "bread")


@pytest.mark.parametrize(
    ("description", "message"), [(" ", "Describe"), ("a" * 201, "200 characters"), ("a\0", "NUL")]
)
def test_a_bad_description_is_refused(description, message):
    with pytest.raises(Refusal, match=message):
        get_ideas(description)
