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
# No page holds one of these by chance, nor one inside another, so a whole reply can be searched for them.
TELLTALE = Recipe(
    seed="telltale-seed",
    entries=tuple(f"zé{number:02}answer" for number in range(50)),
    clues=tuple(f"zé{number:02}riddle" for number in range(50)),
)


def make_teacher(email):
    return Teacher.objects.create_user(email, PASSWORD)


def make_draw(recipe=RECIPE, **look):
    draw = Draw.of(recipe, BingoLook(**{"caller_sheet": True} | look))
    draw.keep()
    return draw


def make_set(owner, recipe=RECIPE, **fields):
    item = ClassSet(owner=owner, **{"name": "Ocean"} | fields)
    item.adopt(recipe, BingoLook(caller_sheet=True))
    item.save()
    return item


def make_search(owner):
    item = SavedSearch(owner=owner, name="Sevens")
    item.load_contents({"query": "seed=tide&table=7"})
    item.save()
    return item


def make_game(item, **fields):
    return Game.objects.create(draw=item.draw, owner=item.owner, class_set=item, **fields)
