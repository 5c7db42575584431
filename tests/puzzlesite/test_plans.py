from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from generators.bingo import call_order, deal, first_winners
from puzzlesite.games.models import Game
from tests import pdfs
from tests.lists import FOLDER
from tests.pages import found_anywhere, text_of
from tests.puzzlesite.builders import HTMX, RECIPE, make_set, make_teacher
from tests.puzzlesite.desks import desk_state
from tests.puzzlesite.test_bingo_command import bingo
from tests.puzzlesite.test_bingo_editor import filled

pytestmark = pytest.mark.django_db
CORNER = {"pattern": "own", "square_0_0": "on", "square_0_1": "on", "square_1_0": "on", "square_4_4": "on"}


def test_the_sheet_and_the_screen_have_the_same_plan_and_name_it(client):
    form = filled(ending="one-winner", target=3, unit="minutes", pace=15, grid=4, **CORNER)
    content = client.post("/bingo/", form | {"action": "download"}, follow=True).content
    sheet = pdfs.pages(content)[-1]
    screen = client.post(pdfs.qr_links(sheet)[0], follow=True)
    game = screen.context["game"]
    assert list(game.order) == pdfs.calls_in(content)
    assert desk_state(client, game.get_absolute_url())["planName"] in sheet.extract_text()
    assert game.pattern == "own:1100100000000000"
    winners = first_winners(game.cards(), game.order, game.pattern)
    assert (winners.call, len(winners.cards)) == (12, 1)
    assert client.get(game.draw.get_absolute_url()).context["form"].draw.code == game.draw.code


def test_the_forecast_is_its_own_request_and_an_impossible_plan_is_explained(client):
    assert "Forecast:" not in client.post("/bingo/", filled(), headers=HTMX).text
    assert (
        "The chance of a tie"
        in client.post("/bingo/", filled(action="forecast", **CORNER), headers=HTMX).text
    )
    assert "The nearest is call 4" in client.post("/bingo/", filled(target=1), headers=HTMX).text
    assert "Tick at least one square" in client.post("/bingo/", filled(pattern="own"), headers=HTMX).text


def test_a_printed_set_is_planned_for_those_present_and_then_the_order_holds(signed_in, teacher, client):
    item = make_set(teacher)
    address = signed_in.post(f"/sets/{item.id}/call/").url

    def press(action, **data):
        return signed_in.post(address + "press/", {"action": action} | data, headers=HTMX)

    press("plan", one_winner="on", target=18)
    assert "print the new caller sheet" in press("absent", absent="1-15").text
    order = Game.objects.get().order
    winners = first_winners(deal(RECIPE)[15:], order)
    assert (winners.call, len(winners.cards)) == (18, 1)
    assert pdfs.calls_in(signed_in.get(address + "caller.pdf").content) == list(order)

    press("go", call=3)
    signed_in.post(f"/sets/{item.id}/more-cards/", {"more": 2})
    assert "the planned ending may not hold" in text_of(press("absent", absent="1-16"))
    assert "The calls have begun" in press("plan").text
    assert Game.objects.get().order == order

    client.force_login(make_teacher("moved@example.org"))
    client.post(
        "/accounts/load/", {"file": SimpleUploadedFile("a.json", signed_in.get("/accounts/export/").content)}
    )
    assert [game.order for game in Game.objects.all()] == [order] * 2
    # The sheet printed before any plan still leads to its own order.
    assert signed_in.post(item.draw.get_absolute_url() + "call/", follow=True).context[
        "game"
    ].order == call_order(RECIPE)
    assert found_anywhere(press("restart"), ["call 18"]) == []
    assert "16 cards in play" in desk_state(signed_in, address)["planName"]


def test_more_cards_than_can_win_together_are_refused_and_nothing_is_lost(signed_in, teacher):
    item = make_set(teacher, replace(RECIPE, entries=RECIPE.entries[:10], grid=3, cards=5, ending="together"))
    response = signed_in.post(f"/sets/{item.id}/more-cards/", {"more": 100})
    assert (response.status_code, "different cards that can win" in response.text) == (422, True)
    item.refresh_from_db()
    assert len(item.cards()) == 5


def test_the_command_plans_too():
    options = ["--words", FOLDER / "ocean.txt", "--target-calls", 15, "--ending"]
    alone, together = (bingo(*options, ending)["winners"] for ending in ("one-winner", "together"))
    assert (alone["call"], len(alone["cards"]), together) == (
        15,
        1,
        {"call": 15, "cards": list(range(1, 31))},
    )


def started(client, **chosen):
    address = client.post("/bingo/", filled(action="call", **chosen), follow=True).request["PATH_INFO"]

    def press(action, **data):
        data |= {"action": action, "position": Game.objects.get().position}
        return client.post(address + "press/", data, headers=HTMX)

    return press


@pytest.mark.parametrize("ending", ["one-winner", "together"])
def test_a_new_round_after_playing_on_goes_back_to_the_plan(client, ending):
    press = started(client, ending=ending, target=12)
    press("go", call=3)
    assert "planned for another pattern" in press("pattern", pattern="full").text
    game = press("new-round").context["game"]
    assert (game.round, game.pattern, first_winners(game.cards(), game.order).call) == (2, "line", 12)


def test_a_pattern_that_the_plan_cannot_take_is_refused_beside_the_patterns(client):
    reply = started(client, target=12)("pattern", pattern="full").text
    assert "cannot be on call 12" in reply.partition('id="pattern-messages"')[2].partition("</div>")[0]


def test_a_length_in_minutes_keeps_its_pace_in_the_caller_and_the_forecast(client):
    chosen = {"target": 5, "unit": "minutes", "pace": 20}
    started(client, **chosen)
    assert Game.objects.get().pace == 20
    forecast = text_of(client.post("/bingo/", filled(action="forecast", **chosen), headers=HTMX))
    assert "the win is on call 15. That is about 5 minutes at 20 seconds a call." in forecast


def test_the_teacher_is_warned_when_the_planned_winner_may_be_a_card_that_nobody_holds(client):
    press = started(client, ending="one-winner")
    client.post("/join/", {"code": text_of(press("open"), "#join-code")})
    assert "nobody holds" in press("open").text
    assert "nobody holds" not in press("drop-spares").text


def test_the_caller_sheet_names_a_pattern_other_than_a_line(client):
    content = client.post(
        "/bingo/", filled(action="download", pattern="corners", cards=1), follow=True
    ).content
    assert "Pattern: Four corners" in pdfs.pages(content)[-1].extract_text()
