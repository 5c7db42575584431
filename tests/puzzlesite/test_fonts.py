import gzip
import re
from pathlib import Path
from urllib.parse import urljoin

import uharfbuzz as hb
from django.contrib.staticfiles import finders

from generators.bingo import Recipe, call_order
from puzzlesite.games.models import Player
from puzzlesite.web.fonts.alphabets import ALPHABETS
from tests.pages import parts_of
from tests.puzzlesite.builders import make_game, make_set

# No character is in two of these, so a font's characters say which entries and clues it gives away.
CHINESE = Recipe(
    seed="tide",
    entries=tuple(chr(0x4E00 + number) for number in range(50)),
    clues=tuple(chr(0x5E00 + number) for number in range(50)),
)


def screen(client, teacher, recipe, **fields):
    game = make_game(make_set(teacher, recipe), **fields)
    return client.get(f"/play/{Player.objects.create(game=game, card=1).id}/")


def cut_fonts(client, page):
    """The characters in each font that the page has had cut for it."""
    for link in parts_of(page, "main link"):
        for name in re.findall(r"url\((.*?)\)", client.get(link["href"]).text):
            reply = client.get(urljoin(link["href"], name), headers={"Accept-Encoding": "gzip"})
            yield set(map(chr, hb.Face(gzip.decompress(reply.content)).unicodes)) - set(" ◌")


def test_a_pupils_fonts_hold_only_her_card_and_the_clue_on_show(client, teacher):
    page = screen(client, teacher, CHINESE, called=3, shows_call=True)
    squares = {span.text for span in parts_of(page, "#card span")} - {"FREE"}
    assert list(cut_fonts(client, page)) == [{CHINESE.clue_for[call_order(CHINESE)[2]]}, squares]


def test_a_call_that_is_not_shown_has_no_font(client, teacher):
    assert len(list(cut_fonts(client, screen(client, teacher, CHINESE, called=3, shows_call=False)))) == 1


def test_one_alphabet_needs_no_font_of_its_own(client, teacher):
    arabic = Recipe(seed="tide", entries=tuple(f"كتاب {number} é" for number in range(30)))
    assert list(cut_fonts(client, screen(client, teacher, arabic, called=1, shows_call=True))) == []


def test_only_the_sites_own_tokens_are_answered(client, teacher):
    address = parts_of(screen(client, teacher, CHINESE), "main link")[-1]["href"]
    assert client.get(urljoin(address, "0.ttf")).content.startswith(b"\0\1\0\0")
    assert client.get(urljoin(address, "1.ttf")).status_code == 404
    assert client.get(address.replace("/fonts/", "/fonts/x")).status_code == 404


def test_the_style_sheet_was_written_from_todays_alphabets():
    styles = Path(finders.find("web/alphabets.css")).read_text()
    written = re.findall(r"fonts/(\w+)-Bold.*unicode-range: (.*);", styles)
    assert written == [(alphabet.name, alphabet.unicode_range) for alphabet in ALPHABETS]
