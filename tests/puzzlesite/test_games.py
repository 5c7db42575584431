from dataclasses import replace
from datetime import timedelta

import pytest
from django.http import HttpResponse
from django.utils import timezone

from generators.bingo import call_order, deal, first_winners, planned_calls
from puzzlesite.games.models import FinishedGame, Game
from tests import pdfs
from tests.pages import found_anywhere, text_of, texts_of
from tests.puzzlesite.builders import HTMX, RECIPE, TELLTALE, make_draw, make_game, make_set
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


def current(response):
    return text_of(response, "#current-call")


def wait(game, seconds):
    Game.objects.filter(id=game.id).update(updated=timezone.now() - timedelta(seconds=seconds))


def test_the_calls_are_the_sheets_and_stop_at_the_end(press, game):
    press("undo")
    assert [current(press("next")) for _ in range(51)] == [*CALLS, CALLS[-1]]
    assert current(press("undo")) == CALLS[-2]


def test_the_same_press_twice_moves_once(press, game):
    for action, position, called in [("next", "1.0", 1), ("next", "1.1", 2), ("undo", "1.2", 1)]:
        press(action, position=position)
        assert current(press(action, position=position)) == CALLS[called - 1]
    press("new-round", position="1.1")
    press("new-round", position="1.1")
    assert game.round == 2


@pytest.mark.parametrize("ending", ["natural", "one-winner"])
def test_no_reply_to_the_room_gives_away_a_coming_call_or_a_hidden_answer(signed_in, teacher, ending):
    recipe = replace(TELLTALE, ending=ending)
    game, calls = make_game(make_set(teacher, recipe, pupils=["Ada Quill"])), planned_calls(recipe)
    address, clues = game.get_absolute_url(), [recipe.clue_for[call] for call in calls]
    signed_in.post(address + "press/", {"action": "open"})
    for reply in (
        signed_in.post(address + "press/", {"action": "go", "call": 10}, headers=HTMX),
        signed_in.post(address + "press/", {"action": "pace", "pace": "fast"}),
        signed_in.get(address + "stage/"),
        signed_in.get(address),
    ):
        assert found_anywhere(reply, calls) == list(calls[:9])
        assert found_anywhere(reply, clues) == [clues[9]]
        assert found_anywhere(reply, [recipe.seed, game.draw_id, "Quill"]) == []


def test_the_search_for_leaks_sees_attributes_json_and_headers():
    reply = HttpResponse('<p title="z&#233;1" data-state="[&quot;z\\u00e92&quot;]">', headers={"X": "z3"})
    assert found_anywhere(reply, ["zé1", "zé2", "z3", "z4"]) == ["zé1", "zé2", "z3"]


def test_a_poll_is_answered_only_when_something_changed(press, signed_in, game):
    def poll():
        return signed_in.get(game.get_absolute_url() + "stage/", {"seen": "0.0"}).status_code

    assert poll() == 204
    press("next")
    assert poll() == 200


def test_a_card_wins_on_its_call_and_not_before(press, game):
    press("go", call=FIRST.call - 1)
    assert f"Not yet Card {WINNER} (Pupil {WINNER}) is missing 1 square " in text_of(
        press("check", card=WINNER)
    )
    assert game.wins == []
    press("next")
    press("check", card=WINNER)
    assert f"on call {FIRST.call}: {CALLS[FIRST.call - 1]}." in text_of(press("check", card=WINNER))
    assert game.wins_in_words == [f"One line: Card {WINNER} (Pupil {WINNER}), on call {FIRST.call}"]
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
    assert current(press("next")) == calls[0]
    (link,) = pdfs.qr_links(pdfs.pages(sheet)[0])
    assert "Start calling" in client.get(link).text
    assert pdfs.calls_in(client.get(client.post(link).url + "caller.pdf").content) == calls
    assert signed_in.post(link).url == game.get_absolute_url()


def test_standings_leave_out_absent_cards(press, signed_in, game):
    press("go", call=20)
    press("absent", absent=WINNER)
    shown = signed_in.get(game.get_absolute_url() + "standings/")
    present = [card for card in CARDS if card.number != WINNER]
    won = {card.number for card in present if wins(card, CALLS[:20], "line")}
    near = {
        card.number for card in present if any(wins(card, [*CALLS[:20], s], "line") for s in card.squares)
    }
    assert {int(line.split()[1]) for line in texts_of(shown, "ul:first-of-type li")} == won
    assert {int(line.split()[1]) for line in texts_of(shown, "ul:last-of-type li")} == near - won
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
    address = signed_in.post(make_draw().get_absolute_url() + "call/").url
    checked = signed_in.post(address + "press/", {"action": "check", "card": 32}, follow=True)
    assert "Card 32 is missing" in text_of(checked, "#verdict")
    assert f"Back to {item.name}" in text_of(checked)


def test_a_mistyped_number_takes_the_last_verdict_off_the_screen(press):
    assert 'id="verdict"' in press("check", card=1).text
    assert 'id="verdict"' not in press("check", card=31).text
