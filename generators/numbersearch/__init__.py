"""Number searches: numbers hidden in a grid of digits, with a key that is never wrong."""

from generators.numbersearch.building import Sheet, build
from generators.numbersearch.clues import clues
from generators.numbersearch.difficulty import Difficulty, difficulty
from generators.numbersearch.own_numbers import read_numbers
from generators.numbersearch.recipe import Recipe
from generators.numbersearch.scan import Place

__all__ = ["Difficulty", "Place", "Recipe", "Sheet", "build", "clues", "difficulty", "read_numbers"]
