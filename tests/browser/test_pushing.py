"""How a screen hears of a call: by its event stream, or by polling when there is none."""

import pytest

from generators.bingo import call_order
from tests.browser.steps import PHONE, current
from tests.puzzlesite.builders import RECIPE
from tests.screens import Table
from tests.servers import Visitor

CALLS = call_order(RECIPE)


@pytest.fixture
def table(site):
    return Table(Visitor(site), numbers="", words="\n".join(RECIPE.entries))


@pytest.mark.parametrize("screen", ["pupil", "board", "desk"])
def test_a_call_arrives_while_the_screens_timers_stand_still(visit, table, screen):
    page = visit("/healthz", **PHONE)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    with page.expect_response("**/events/"):
        page.goto(table.join() if screen == "pupil" else f"{table.game}{screen}/")
    for call in CALLS[:2]:
        table.next_call()
        current(page).to_have_text(call)


def test_a_pupil_is_shown_a_call_without_asking_for_it(visit, table):
    page = visit("/healthz", **PHONE)
    with page.expect_response("**/events/"):
        page.goto(table.join())
    table.next_call()
    current(page).to_have_text(CALLS[0])
    page.route("**/now/*", lambda route: None)
    for call in CALLS[1:3]:
        table.next_call()
        current(page).to_have_text(call)


@pytest.mark.parametrize(
    "network",
    [lambda route: route.abort(), lambda route: route.fulfill(status=204), lambda route: None],
    ids=["blocked", "another server", "held up by a proxy"],
)
def test_without_a_stream_a_screen_polls_and_later_opens_one_again(visit, table, network):
    page = visit("/healthz", **PHONE)
    page.clock.install()
    page.route("**/events/", network, times=1)
    with page.expect_response(lambda response: response.url.endswith("/events/") and response.status == 200):
        page.goto(table.join())
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        table.next_call()
        page.clock.run_for(1300)
        current(page).to_have_text(CALLS[0])
        for _ in range(16):
            page.clock.run_for(1200)
            page.wait_for_timeout(20)
