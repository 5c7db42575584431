"""In a class's game, a screen has a pupil's card only when the teacher says so."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from generators.bingo import deal
from puzzlesite.games.models import Game, Player
from tests import pages
from tests.pages import found_anywhere, text_of, texts_of
from tests.puzzlesite.builders import HTMX, RECIPE, make_game, make_set, make_teacher
from tests.puzzlesite.desks import desk_state

NAMES = ["Ada Quill", "Bo Zephyr", "Cy Vortex"]


@pytest.fixture
def game(teacher):
    return make_game(make_set(teacher, replace(RECIPE, cards=4), pupils=NAMES))


@pytest.fixture
def press(signed_in, game):
    def send(action, **data):
        response = signed_in.post(game.get_absolute_url() + "press/", {"action": action} | data, headers=HTMX)
        game.refresh_from_db()
        return response

    send("open")
    return send


def join(game, name=None):
    phone = Client()
    page = pages.press(phone, phone.get(f"/join/{game.join_code}/"), "Get my card")
    page = pages.press(phone, page, "Ask for my card" if name else "Play as a guest", name=name or "")
    return phone, page.request["PATH_INFO"]


def waiting(signed_in, game):
    return {each["name"]: each for each in desk_state(signed_in, game.get_absolute_url())["waiting"]}


def test_the_code_alone_shows_no_name_nor_whether_one_is_in_the_class(press, game):
    phone = Client()
    asked = pages.press(phone, phone.get(f"/join/{game.join_code}/"), "Get my card")
    assert "Type your name" in pages.press(phone, asked, "Ask for my card", name=" ").text
    assert "up to 60 characters" in pages.press(phone, asked, "Ask for my card", name="a" * 61).text
    known, unknown = (phone.get(address) for phone, address in (join(game, "Ada"), join(game, "Eve")))
    assert text_of(known).replace("Ada", "Eve") == text_of(unknown)
    assert [found_anywhere(page, ["Quill", "Zephyr", "Vortex"]) for page in (asked, known)] == [[], []]


def test_a_pupil_who_is_let_in_wins_under_her_own_name(press, game, signed_in):
    (phone, address), _ = join(game, "bo"), join(game, "<b>Rude</b>")
    assert phone.get(address + "now/?waiting", headers=HTMX).status_code == 204
    room = signed_in.get(game.get_absolute_url())
    assert ("2 pupils are waiting" in text_of(room), found_anywhere(room, ["Rude"])) == (True, [])

    press("let-in-by-name", screens=" ".join(each["key"] for each in waiting(signed_in, game).values()))
    assert list(waiting(signed_in, game)) == ["<b>Rude</b>"]
    assert phone.get(address + "now/?waiting", headers=HTMX)["HX-Refresh"] == "true"
    assert text_of(phone.get(address), "h1") == "Bo Zephyr Card 2"
    assert Player.objects.get(card=2).typed_name == ""
    press("go", call=50)
    phone.post(address + "claim/")
    assert texts_of(signed_in.get(game.school_class.get_absolute_url()), "#have-won bdi") == ["Bo Zephyr"]


def test_a_pupil_marked_absent_or_on_another_phone_gets_her_card_when_let_in(press, game, signed_in):
    press("absent", absent="1", tick="on")
    phones = []
    for _ in range(2):
        phones.append(join(game, "Ada"))
        press("let-in", screen=waiting(signed_in, game)["Ada"]["key"], card=1)
    assert ([phone.get(address).status_code for phone, address in phones], game.out_of_play) == (
        [404, 200],
        [],
    )


def test_guests_never_get_a_pupils_card_or_name_and_never_run_out(press, game, signed_in):
    guests = [join(game) for _ in range(3)]
    shown = [phone.get(address) for phone, address in guests]
    assert [text_of(page, "h1 span") for page in shown] == ["Card 4", "Card 5", "Card 6"]
    assert texts_of(shown[2], "#card span") == [s or "FREE" for s in deal(RECIPE)[5].squares]
    press("go", call=50)
    assert "Card 6 completed" in text_of(press("check", card=6), "#verdict")
    game.class_set.refresh_from_db()
    assert game.class_set.card_count == 4

    moved = Client()
    moved.force_login(make_teacher("moved@example.org"))
    press("bag", on="1")
    moved.post(
        "/accounts/load/", {"file": SimpleUploadedFile("a.json", signed_in.get("/accounts/export/").content)}
    )
    copy = Game.objects.exclude(id=game.id).get()
    assert (copy.wins, copy.drawn, len(copy.cards())) == (game.wins, game.drawn, 6)


def test_leaving_out_unused_cards_keeps_the_paper_players(press, game):
    press("drop-spares")
    assert game.out_of_play == [4]
    press("paper", paper="1", tick="on")
    press("paper", paper="2", tick="on")
    press("drop-spares")
    assert (game.on_paper, game.out_of_play) == ([1, 2], [3, 4])
