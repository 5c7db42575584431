import html
import re

from generators.bingo import Recipe
from generators.printing import BingoLook
from puzzlesite.accounts.models import Teacher
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.games.models import Game
from puzzlesite.numbersearch.models import SavedSearch
from tests.lists import OCEAN

HTMX = {"HX-Request": "true"}
PASSWORD = "seven green bottles"
RECIPE = Recipe(seed="tide", entries=OCEAN)


def make_teacher(email):
    return Teacher.objects.create_user(email, PASSWORD)


def make_draw(recipe=RECIPE, **look):
    draw = Draw.of(recipe, BingoLook(**{"caller_sheet": True} | look))
    draw.keep()
    return draw


def make_set(owner, recipe=RECIPE, **fields):
    item = ClassSet(owner=owner, **{"name": "Ocean"} | fields)
    item.take(recipe, BingoLook(caller_sheet=True))
    item.save()
    return item


def make_search(owner):
    item = SavedSearch(owner=owner, name="Sevens")
    item.load_contents({"query": "seed=tide&table=7"})
    item.save()
    return item


def make_game(item, **fields):
    return Game.objects.create(draw=item.draw, owner=item.owner, class_set=item, **fields)


def words_of(response):
    """A page's text, without its markup."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())
