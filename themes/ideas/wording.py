"""Reducing a teacher's words, and a list's, to terms that can be compared."""

import re
from functools import lru_cache

from generators.text import unaccented


def _table(text: str) -> dict[str, str]:
    return {variant: group.split()[0] for group in text.split(",") for variant in group.split()[1:]}


# The first of each group stands for the rest: American terms, irregular plurals and everyday synonyms.
_SAME = _table(
    "colour color, maths math mathematics numeracy, theatre theater, centre center, neighbour neighbor, mum "
    "mom, aeroplane airplane plane, lorry truck, sweet candy, biscuit cookie, shop store, film movie, rubbish "
    "trash garbage, pupil student, harbour harbor, metre meter, jewellery jewelry, ladybird ladybug, mouse "
    "mice, tooth teeth, foot feet, leaf leaves, goose geese, knife knives, people person, animal creature "
    "critter beast, ocean sea marine, vegetable veggie veg, clothes clothing, christmas xmas, hanukkah "
    "chanukah, usa america, uk britain british, two 2 ii, one 1, job occupation career profession, house "
    "home, emotion feeling, "
    "picture emoji photo, egypt egyptian, rome roman, greece greek, europe european, africa african, asia "
    "asian, maya mayan, myth mythology, music musical, electricity electric electrical, chemistry chemical, "
    "transport transportation, measure measurement, multiplication multiply multiplying, addition add adding, "
    "subtraction subtract subtracting, eat eating"
)
_FILLER = frozenset(
    "a about all also an and any are as at be beginner best bingo by can card class classes common could day "
    "different do doing easy everyday find for from fun game get give go going good group has have i idea in "
    "into is it its just key kid children child kind know learn learning lesson let like list little looking "
    "make me might more my name need next of on or our out play please practice practise practising pupil "
    "really related review revise revision s see set simple basic some something sort study studying stuff "
    "such t teach teaching term that the their them theme there these they thing this to topic type unit up "
    "us use used very vocab vocabulary want we week what when where which who with word would you your "
    "activity various around main".split()
)
_PLURAL = re.compile(r"(?<=..[^aeiou])ies$|(?<=sh|ch|ss|.x|[nt]o)es$|(?<![su])s$")


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", unaccented(text).lower())


def terms_in(text: str) -> list[str]:
    return [found for word in words_in(text) if (found := term(word))]


@lru_cache(maxsize=50_000)
def term(word: str) -> str:
    """Blank for a word that says nothing about a theme."""
    singular = word
    if len(word) > 3 and word not in _SAME and word not in _SAME.values():
        singular = _PLURAL.sub(lambda ending: "y" * (ending[0] == "ies"), word)
    return "" if word in _FILLER or singular in _FILLER else _SAME.get(singular, singular)
