import pytest
from playwright.sync_api import expect

from generators.bingo import Card, call_order
from tests import pdfs
from tests.browser.steps import (
    button,
    check,
    current,
    download,
    field,
    fits_the_screen,
    set_seed,
    sign_up,
    start_calling,
    unfold,
)
from tests.lists import OCEAN
from tests.puzzlesite.builders import RECIPE
from tests.servers import Site
from tests.winning import wins

CALLS = call_order(RECIPE)


@pytest.fixture
def caller(visit):
    return start_calling(visit("/bingo/"))


def test_sign_up_save_print_call_and_check_a_winner(visit):
    page = visit("/bingo/")
    field(page, "Words").fill("\n".join(OCEAN))
    field(page, "Title").fill("Ocean")
    set_seed(page, "lesson")
    button(page, "Save").click()
    sign_up(page)
    expect(field(page, "Name")).to_have_value("Ocean")
    field(page, "Class").fill("Year 3")
    button(page, "Save").click()
    field(page, "Pupils’ names").fill("\n".join(f"Pupil {number}" for number in range(1, 31)))
    button(page, "Save names").click()

    # From here on, only the paper says what should happen.
    content = download(page)
    calls, printed = pdfs.calls_in(content), pdfs.cards_in(content)
    cards = [
        Card(c.number, tuple(None if s == "FREE" else s for row in c.rows for s in row)) for c in printed
    ]
    winning_call, winner = next((n, c.number) for n in range(51) for c in cards if wins(c, calls[:n], "line"))

    button(page, "Start calling").click()
    expect(page.locator("#stage")).to_contain_text(f"Set {printed[0].set_code}")
    page.get_by_text("Use a phone or a second screen").click()
    projector = visit(page.get_by_role("link", name="this link").get_attribute("href"))
    for number, call in enumerate(calls[: winning_call - 1], 1):
        button(page, "Next call").click()
        current(page).to_have_text(call)
        expect(page.locator("#call-count")).to_have_text(f"Call {number} of 50")
        if number == 3:
            page.reload()
            current(page).to_have_text(call)
            current(projector).to_have_text(call)

    check(page, winner).to_contain_text(f"Card {winner} (Pupil {winner}) is missing 1 square")
    button(page, "Next call").click()
    current(projector).to_have_text(calls[winning_call - 1])
    check(page, winner).to_contain_text(f"on call {winning_call}: {calls[winning_call - 1]}")
    expect(projector.locator("#verdict h2")).to_have_text("Bingo!")
    page.get_by_role("link", name="Back to Ocean").click()
    expect(page.get_by_text(f"One line: Card {winner} (Pupil {winner})")).to_be_visible()


def test_a_slow_double_click_calls_once(caller):
    button(caller, "Next call").hover()
    caller.mouse.down()
    caller.mouse.up()
    current(caller).to_have_text(CALLS[0])
    caller.mouse.down(click_count=2)
    caller.mouse.up(click_count=2)
    check(caller, 1).to_be_visible()
    caller.reload()
    current(caller).to_have_text(CALLS[0])


def test_remotes_pressing_together_call_once(caller):
    caller.evaluate(
        """() => {
            const form = document.getElementById("moves"), body = new FormData(form);
            body.set("action", "next");
            const send = () => fetch(form.getAttribute("action"), {method: "POST", body});
            return Promise.all(Array.from({length: 6}, send));
        }"""
    )
    caller.reload()
    current(caller).to_have_text(CALLS[0])


def test_keys_and_a_clicker_call_and_undo(caller):
    for key, call in [("Space", 0), ("ArrowRight", 1), ("PageDown", 2), ("PageUp", 1), ("ArrowLeft", 0)]:
        caller.keyboard.press(key)
        current(caller).to_have_text(CALLS[call])
    check(caller, 1).to_be_visible()
    caller.keyboard.press("PageDown")
    current(caller).to_have_text(CALLS[1])


def test_auto_call_runs_until_another_screen_pauses_it(caller, visit):
    field(caller, "Seconds between auto-calls").fill("3")
    field(caller, "Seconds between auto-calls").press("Enter")
    phone = visit(caller.url)
    expect(field(phone, "Seconds between auto-calls")).to_have_value("3")
    button(caller, "Auto-call").click()
    current(caller).to_have_text(CALLS[1], timeout=10_000)
    button(phone, "Pause").click()
    expect(button(caller, "Auto-call")).to_be_visible()


def test_the_voice_speaks_the_lists_language_and_can_repeat(visit):
    page = visit("/bingo/")
    page.add_init_script(
        "window.said = []; speechSynthesis.speak = (words) => said.push([words.text, words.lang])"
    )
    unfold(page, "More options")
    field(page, "Language, for letter shapes and voice").select_option("Spanish")
    start_calling(page)
    field(page, "Read calls aloud on this screen").check()
    field(page, "Say each call twice").check()
    button(page, "Next call").click()
    current(page).to_have_text(CALLS[0])
    assert page.evaluate("said") == [[CALLS[0], "es"]] * 2


def test_restart_asks_first(caller):
    field(caller, "Go to call").fill("7")
    button(caller, "Go").click()
    current(caller).to_have_text(CALLS[6])
    caller.once("dialog", lambda dialog: dialog.dismiss())
    button(caller, "Restart").click()
    caller.reload()
    current(caller).to_have_text(CALLS[6])
    caller.once("dialog", lambda dialog: dialog.accept())
    button(caller, "Restart").click()
    current(caller).to_have_text("")


def test_a_server_restart_is_shown_and_the_game_carries_on(visit, tmp_path):
    site = Site(tmp_path)
    with site:
        page = start_calling(visit(site.url + "/bingo/"))
        button(page, "Next call").click()
        current(page).to_have_text(CALLS[0])
    expect(page.get_by_role("alert")).to_contain_text("connection is lost")
    with site:
        expect(page.locator("#trouble")).to_be_empty()
        button(page, "Next call").click()
        current(page).to_have_text(CALLS[1])


@pytest.mark.parametrize("size", [(360, 700), (1920, 1080)], ids=["phone", "projector"])
def test_long_calls_stay_on_the_screen(visit, size):
    words = [f"Rindfleischetikettierung {number} " + "and so on " * 8 for number in range(24)]
    page = start_calling(visit("/bingo/", viewport={"width": size[0], "height": size[1]}), words)
    button(page, "Next call").click()
    current(page).to_contain_text("Rindfleisch")
    assert fits_the_screen(page)
    assert page.locator(".call-space").evaluate(
        "b => b.scrollWidth <= b.clientWidth + 1 && b.scrollHeight <= b.clientHeight + 1"
    )
    expect(button(page, "Check card")).to_be_in_viewport()


def test_the_keys_call_whichever_control_was_used_last(caller):
    field(caller, "Go to call").fill("20")
    field(caller, "Go to call").press("Enter")
    current(caller).to_have_text(CALLS[19])
    caller.keyboard.press("Space")
    current(caller).to_have_text(CALLS[20])
    button(caller, "Undo").click()
    current(caller).to_have_text(CALLS[19])
    caller.keyboard.press("Space")
    current(caller).to_have_text(CALLS[20])
    field(caller, "Four corners").click()
    expect(caller.locator(".playing-for")).to_have_text("Four corners")
    field(caller, "Card number").fill("1")
    field(caller, "Card number").press("Enter")
    expect(caller.locator("#verdict")).to_contain_text("Four corners")
    for call in CALLS[21:23]:
        caller.keyboard.press("ArrowRight")
        current(caller).to_have_text(call)
