import pytest

from generators.bingo import Recipe, call_order, deal
from tests import pdfs
from tests.lists import OCEAN
from tests.programs import until
from tests.servers import Visitor
from tests.winning import wins

RECIPE = Recipe(seed="tide", entries=OCEAN[:12], grid=3, cards=4)
CALLS, CARDS = call_order(RECIPE), deal(RECIPE)
RIGHT_ARROW = "\ue014"
# A browser may keep a printer's margins, and shrink the sheet to fit inside them. A two-up sheet fitted across
# portrait paper would be at 0.71.
SMALLEST_SCALE = {"Firefox": 0.99, "WebKit": 0.9}


def make_cards(browser):
    browser.fill("Words", "\n".join(RECIPE.entries))
    browser.fill("Number of cards", str(RECIPE.cards))
    browser.click("label", "3 × 3")
    browser.unfold("More options")
    browser.fill("Seed", RECIPE.seed)


def shows_call(browser, call):
    browser.text("#current-call", lambda text: text == call)


def checks_card(browser, number, verdict):
    browser.fill("Card number", str(number))
    browser.press("Check card")
    browser.text("#verdict", lambda text: verdict in text)


def invite(browser):
    browser.press("Play with cards on screens")
    browser.press("Nobody is on paper")
    return browser.text("#join-code")


def test_a_short_game_is_called_and_checked(editor):
    browser = editor
    make_cards(browser)
    browser.press("Start calling")
    winning_call, winner = next(
        (count, card) for count in range(len(CALLS)) for card in CARDS if wins(card, CALLS[:count], "line")
    )
    for call in CALLS[:winning_call]:
        browser.press("Next call")
        shows_call(browser, call)
    browser.key(RIGHT_ARROW)
    shows_call(browser, CALLS[winning_call])
    browser.press("Undo")
    shows_call(browser, CALLS[winning_call - 1])

    loser = next(card for card in CARDS if not wins(card, CALLS[:winning_call], "line"))
    checks_card(browser, loser.number, "Not yet")
    checks_card(browser, winner.number, "Bingo!")


def test_a_pupil_joins_and_marks_a_square(editor, watched_site):
    browser = editor
    browser.press("Start calling")
    code = invite(browser)
    # Under another host name the pupil has none of the teacher's cookies.
    browser.open(watched_site.url.replace("127.0.0.1", "localhost") + "/join/")
    browser.fill("Join code", code)
    browser.press("Get my card")
    word = browser.text("label:has([type=checkbox]:not(:checked))")
    browser.click("label", word)
    browser.open(browser.run("return location.href"))  # Only the page's script can bring the mark back.
    browser.find("label:has(:checked)", word)


def frames_on(page):
    """The short and long side of each card's frame, whichever way up it is printed."""
    outlines = [sorted((curve["width"], curve["height"])) for curve in page.curves if curve["stroke"]]
    return [sides for sides in outlines if sides[0] > 150]


def test_two_cards_to_a_sheet_print_at_full_size(editor, watched_site):
    browser = editor
    make_cards(browser)
    browser.unfold("Paper")
    browser.click("label", "A4")
    browser.click("label", "2")
    browser.press("Print")
    browser.find(".printout .sheet")
    until(lambda: browser.run("return window.askedToPrint"))
    link = browser.run("return location.pathname").removesuffix("print/")
    downloaded = pdfs.pages(Visitor(watched_site).get(link + "cards.pdf").content)

    printed = pdfs.pages(browser.print_on_a4())
    assert [len(frames_on(page)) for page in printed] == [2, 2] + [0] * (len(downloaded) - 2)
    full_size = frames_on(downloaded[0])[0]
    for page in printed:
        assert sorted((page.width, page.height)) == pytest.approx([595, 842], abs=2)
        for frame in frames_on(page):
            for side, full_side in zip(frame, full_size, strict=True):
                assert SMALLEST_SCALE[type(browser).__name__] <= side / full_side <= 1.01


def test_a_script_error_is_noticed(editor, faults):
    editor.run("document.head.append(Object.assign(document.createElement('script'), {src: '/broken.js'}))")
    until(lambda: all(fault in faults.read_text() for fault in ("thrown", "rejected", "script-src")))
    faults.write_text("")
