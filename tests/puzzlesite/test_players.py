import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from generators.bingo import call_order, deal, first_winners
from puzzlesite.games.models import Game, Player
from puzzlesite.operations.housekeeping import sweep
from puzzlesite.web import counting
from tests.pages import found_anywhere, text_of, texts_of
from tests.puzzlesite.builders import HTMX, TELLTALE, make_game, make_set

CLUED = replace(TELLTALE, cards=4)
CARDS, CALLS = deal(CLUED), call_order(CLUED)


@pytest.fixture
def game(teacher):
    return make_game(make_set(teacher, CLUED))


@pytest.fixture
def press(signed_in, game):
    def send(action, **data):
        response = signed_in.post(game.get_absolute_url() + "press/", {"action": action} | data, headers=HTMX)
        game.refresh_from_db()
        return response

    send("open")
    return send


def join(game, pupil=None):
    return (pupil or Client()).post("/join/", {"code": f" {game.join_code.lower()} "}, follow=True)


def card_number(page):
    return int(text_of(page, "h1 span").removeprefix("Card "))


def test_screens_get_the_cards_that_are_not_on_paper_or_out_of_play(press, game, client):
    press("paper", paper="1")
    press("absent", absent="3")
    assert [card_number(join(game, pupil)) for pupil in (client, client, None)] == [2, 2, 4]
    assert card_number(join(game)) == 5
    assert "take it back first" in press("paper", paper="1-2").text


def test_joining_can_be_locked_and_a_card_freed(press, game, client):
    address = join(game, client).request["PATH_INFO"]
    press("lock")
    assert "not taking new players" in join(game).text
    assert card_number(join(game, client)) == 1
    press("free", free="1")
    assert client.get(address + "now/", headers=HTMX)["HX-Refresh"] == "true"
    assert client.get(address).status_code == 404
    press("open")
    assert card_number(join(game)) == 1
    press("drop-spares")
    assert game.out_of_play == [2, 3, 4]


def test_a_claim_is_judged_by_the_calls_and_controls_nothing(press, game, client):
    address, winning = join(game, client).request["PATH_INFO"], first_winners(CARDS[:1], CALLS).call
    press("go", call=winning - 1)
    press("auto")
    before = Game.objects.values("called", "auto", "checked", "updated").get()
    assert "Not yet" in client.post(address + "claim/", {"marks": "all", "action": "next"}, headers=HTMX).text
    assert Game.objects.values("called", "auto", "checked", "updated").get() == before
    assert "Card 1 claims: not yet, 1 missing" in text_of(press("hide"))
    assert "claims" not in text_of(press("go", call=winning))
    assert "Not yet" not in client.get(address + "now/").text
    assert "You have won" in client.post(address + "claim/", headers=HTMX).text
    assert f"Card 1 claims: Bingo, on call {winning}!" in text_of(press("pause"))
    assert game.wins == [{"card": 1, "pattern": "line", "call": winning}]


def test_nothing_sent_to_a_pupil_gives_the_game_away(press, game, client):
    pages = [join(game, client)]
    address = pages[0].request["PATH_INFO"]
    press("go", call=3)
    press("reveal")
    assert "riddle" not in client.get(address + "now/").text
    press("show-call")
    pages += [
        client.get(address),
        client.get(address + "now/"),
        client.post(address + "claim/", headers=HTMX),
    ]
    assert CLUED.clue_for[CALLS[2]] in pages[2].text
    assert [found_anywhere(page, CALLS) for page in pages[2:]] == [[], []]

    secrets = [CLUED.seed, game.draw_id, str(game.id), str(game.class_set_id)]
    secrets += [CLUED.clue_for[call] for call in CALLS[3:]]
    secrets += [entry for entry in CALLS if entry not in CARDS[0].squares]
    assert [found_anywhere(page, secrets) for page in pages] == [[]] * 4
    assert [secret for secret in secrets if secret in str(client.cookies)] == []
    for id in (game.id, Player.objects.get().id):
        assert client.post(f"/games/{id}/press/", {"action": "restart"}).status_code == 404


def test_thirty_who_each_mistype_twice_lock_nobody_out_but_a_guesser_must_wait(
    press, game, settings, monkeypatch
):
    settings.RATE_LIMIT = 300
    monkeypatch.setattr(counting, "_windows", {})
    monkeypatch.setattr(counting, "WINDOW", 10**9)
    *pupils, guesser = [Client() for _ in range(31)]
    for pupil in [*pupils, guesser]:
        pupil.get("/join/")
    for pupil in pupils * 2 + [guesser] * 12:
        assert "No game has that code" in pupil.post("/join/", {"code": "A\0B"}).text
    assert "a lot of tries" in join(game, guesser).text
    assert [card_number(join(game, pupil)) for pupil in pupils] == list(range(1, 31))
    settings.RATE_LIMIT = 14  # So that the address has used up its 70, whichever browser asks.
    assert join(game).status_code == 429


def test_a_code_expires_and_its_players_are_cleared(press, game):
    join(game)
    yesterday = timezone.now() - timedelta(days=1)
    Game.objects.update(join_until=yesterday, updated=yesterday)
    assert "No game has that code" in join(game).text
    sweep()
    old = game.join_code
    press("open")
    assert (Player.objects.count(), game.join_code == old) == (0, False)


def test_only_a_true_claim_pauses_auto_call_and_the_win_stays_on_the_phone(press, game):
    winners = first_winners(CARDS, CALLS)
    phones = [join(game).request["PATH_INFO"] for _ in CARDS]
    loser = next(phone for number, phone in enumerate(phones, 1) if number not in winners.cards)
    press("go", call=winners.call)
    press("auto")
    for phone, still_calling in [(loser, True), (phones[winners.cards[0] - 1], False)]:
        Client().post(phone + "claim/")
        assert Game.objects.get().auto is still_calling
    press("go", call=winners.call + 3)
    assert "You have won" in Client().get(phone + "now/").text
    assert "Not yet" not in Client().get(loser + "now/").text


def test_many_claims_are_counted_and_the_earliest_win_comes_first(press, game):
    phones = [join(game).request["PATH_INFO"] for _ in CARDS]
    press("go", call=50)
    for phone in phones:
        Client().post(phone + "claim/")
    stage = press("pause")
    finishes = sorted(first_winners([card], CALLS).call for card in CARDS)
    assert [
        int(re.search(r"call (\d+)", claim)[1]) for claim in texts_of(stage, "#claims li")[1:]
    ] == finishes[:3]
    assert "4 claims, " in stage.text


def test_a_card_out_of_play_is_told_so(press, game):
    phone = join(game).request["PATH_INFO"]
    press("absent", absent="1")
    assert "out of play" in Client().post(phone + "claim/", headers=HTMX).text


def test_a_claim_held_up_from_an_earlier_round_counts_for_nothing(press, game):
    phone = join(game).request["PATH_INFO"]
    press("restart")
    press("go", call=50)
    assert text_of(Client().post(phone + "claim/", {"play": 1}, headers=HTMX), "#claim") == ""
    assert "You have won" in Client().post(phone + "claim/", {"play": 2}, headers=HTMX).text


def test_a_call_that_is_only_heard_is_not_on_pupils_screens(press, game):
    phone = join(game).request["PATH_INFO"]
    for action, data in [("show-call", {}), ("listen", {"on": "1"}), ("go", {"call": 1})]:
        press(action, **data)
    assert "riddle" not in Client().get(phone + "now/").text
