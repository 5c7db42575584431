from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from generators.bingo import call_order, deal, first_winners
from puzzlesite.games.models import FinishedGame, Game
from tests import pdfs
from tests.puzzlesite.builders import HTMX, RECIPE, make_draw, make_game, make_set, words_of
from tests.winning import wins

CARDS, CALLS = deal(RECIPE), call_order(RECIPE)
FIRST = first_winners(CARDS, CALLS)
WINNER = FIRST.cards[0]


@pytest.fixture
def game(teacher):
    return make_game(make_set(teacher, pupils=[f"Pupil {number}" for number in range(1, 31)]))


@pytest.fixture
def press(signed_in, game):
    def send(action, **data):
        data = {"action": action, "position": game.position} | data
        response = signed_in.post(game.get_absolute_url() + "press/", data, headers=HTMX)
        game.refresh_from_db()
        return response

    return send


def wait(game, seconds):
    Game.objects.filter(id=game.id).update(updated=timezone.now() - timedelta(seconds=seconds))


def test_the_calls_are_the_sheets_and_stop_at_the_end(press, game):
    press("undo")
    assert [press("next").context["current"] for _ in range(51)] == [*CALLS, CALLS[-1]]
    assert press("undo").context["current"] == CALLS[-2]


def test_the_same_press_twice_moves_once(press, game):
    for action, position, called in [("next", "1.0", 1), ("next", "1.1", 2), ("undo", "1.2", 1)]:
        press(action, position=position)
        assert press(action, position=position).context["current"] == CALLS[called - 1]
    press("new-round", position="1.1")
    press("new-round", position="1.1")
    assert game.round == 2


def test_the_page_gives_away_no_coming_call(press, signed_in, game):
    press("go", call=10)
    page = signed_in.get(game.get_absolute_url()).text
    assert [entry for entry in CALLS if f">{entry}<" in page] == list(CALLS[:10])
    assert not any(secret in page for secret in (RECIPE.seed, game.draw_id, "Pupil"))


def test_a_poll_is_answered_only_when_something_changed(press, signed_in, game):
    def poll():
        return signed_in.get(game.get_absolute_url() + "stage/", {"seen": "0.0"}).status_code

    assert poll() == 204
    press("next")
    assert poll() == 200


def test_a_card_wins_on_its_call_and_not_before(press, game):
    press("go", call=FIRST.call - 1)
    assert f"Not yet Card {WINNER} (Pupil {WINNER}) is missing 1 square " in words_of(
        press("check", card=WINNER)
    )
    assert game.wins == []
    press("next")
    press("check", card=WINNER)
    assert f"on call {FIRST.call}: {CALLS[FIRST.call - 1]}." in words_of(press("check", card=WINNER))
    assert game.wins == [{"card": WINNER, "pattern": "line", "call": FIRST.call}]
    assert "One line: Card" not in press("undo").text
    assert "One line: Card" in press("next").text
    press("restart")
    assert "One line: Card" not in press("go", call=50).text


def test_play_goes_on_for_another_pattern_and_the_set_keeps_the_winners(press, signed_in, game):
    full = first_winners(CARDS, CALLS, "full")
    press("go", call=FIRST.call)
    press("check", card=WINNER)
    press("pattern", pattern="full")
    assert "Not yet" in press("check", card=WINNER).text
    press("go", call=full.call)
    press("check", card=full.cards[0])
    press("new-round")
    assert (game.round, game.called, game.wins, FinishedGame.objects.count()) == (2, 0, [], 1)
    page = signed_in.get(game.class_set.get_absolute_url()).text
    assert f"One line: Card {WINNER} (Pupil {WINNER}), on call {FIRST.call}" in page
    assert f"Full card: Card {full.cards[0]} " in page


def test_a_new_round_has_its_own_sheet_whose_code_starts_that_round(press, signed_in, client, game):
    press("new-round")
    sheet = signed_in.get(game.get_absolute_url() + "caller.pdf").content
    calls = pdfs.calls_in(sheet)
    assert calls == list(call_order(RECIPE, 2))
    assert press("next").context["current"] == calls[0]
    (link,) = pdfs.qr_links(pdfs.pages(sheet)[0])
    assert "Start calling" in client.get(link).text
    assert client.post(link, follow=True).context["game"].order == tuple(calls)
    assert signed_in.post(link).url == game.get_absolute_url()


def test_standings_leave_out_absent_cards(press, signed_in, game):
    press("go", call=20)
    press("absent", absent=WINNER)
    shown = signed_in.get(game.get_absolute_url() + "standings/").context
    present = [card for card in CARDS if card.number != WINNER]
    won = {card.number for card in present if wins(card, CALLS[:20], "line")}
    near = {
        card.number for card in present if any(wins(card, [*CALLS[:20], s], "line") for s in card.squares)
    }
    assert {int(line.split()[1]) for line in shown["won"]} == won
    assert {int(line.split()[1]) for line in shown["one_away"]} == near - won
    assert "Out of play" in press("check", card=WINNER).text
    assert game.wins == []


def test_auto_call_keeps_its_pace_whichever_screens_tick(press, game):
    press("auto")
    press("tick")
    assert (game.called, game.pace) == (1, 12)
    wait(game, 12)
    press("tick")
    press("tick")
    assert game.called == 2
    press("pause")
    wait(game, 12)
    press("tick")
    assert game.called == 2


def test_auto_call_does_not_resume_when_a_closed_laptop_is_opened(press, game):
    press("auto")
    wait(game, 600)
    press("tick")
    assert (game.called, game.auto_calling) == (1, False)


@pytest.mark.parametrize(
    ("action", "data", "message"),
    [
        ("check", {"card": 31}, "There is no card 31: this set has cards 1 to 30."),
        ("check", {"card": ""}, "Type the one number"),
        ("check", {"card": "Ada"}, "not a card number"),
        ("go", {"call": 51}, "from 0 to 50"),
        ("go", {"call": "\0"}, "whole number"),
        ("pace", {"pace": 0}, "from 3 to 120"),
        ("absent", {"absent": "1-999999999"}, "There is no card"),
    ],
)
def test_a_bad_press_is_explained_and_changes_nothing(press, game, action, data, message):
    response = press(action, **data)
    assert (response.status_code, game.revision) == (422, 0)
    assert message in response.text


def test_start_calling_carries_on_today_and_starts_afresh_next_week(db, client):
    address = make_draw().get_absolute_url() + "call/"
    first = client.post(address).url
    assert client.post(address).url == first
    wait(Game.objects.get(), 7 * 24 * 3600)
    assert client.post(address).url != first


def test_an_old_caller_sheet_leads_its_owner_to_the_whole_set(signed_in, teacher):
    item = make_set(teacher, replace(RECIPE, cards=32))
    game = signed_in.post(make_draw().get_absolute_url() + "call/", follow=True).context["game"]
    assert (game.class_set, len(game.cards())) == (item, 32)


def test_a_mistyped_number_takes_the_last_verdict_off_the_screen(press):
    assert 'id="verdict"' in press("check", card=1).text
    assert 'id="verdict"' not in press("check", card=31).text
