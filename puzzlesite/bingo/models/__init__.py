from puzzlesite.bingo.models.class_set import ClassSet
from puzzlesite.bingo.models.draw import Draw

__all__ = ["ClassSet", "Draw"]
