"""Number searches: numbers hidden in a grid of digits, with a key that is never wrong."""

from generators.numbersearch.difficulty import Difficulty, difficulty
from generators.numbersearch.own_numbers import read_numbers
from generators.numbersearch.recipe import Recipe
from generators.numbersearch.sheets import Place, Sheet
from generators.numbersearch.versions import build, clues

__all__ = ["Difficulty", "Place", "Recipe", "Sheet", "build", "clues", "difficulty", "read_numbers"]
