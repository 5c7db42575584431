import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from generators.bingo import Card
from tests.browser.steps import PHONE, button, current, field, fits_the_screen, invite, start_calling, unfold
from tests.servers import Visitor
from tests.winning import wins


def test_three_phones_play_a_planned_game_to_a_checked_claim(visit):
    caller = visit("/bingo/")
    unfold(caller, "The game")
    expect(caller.locator("#forecast")).to_contain_text("chance of a tie")
    field(caller, "Number of cards").fill("3")
    field(caller, "3 × 3").check()
    field(caller, "One winner").check()
    caller.get_by_text("Choose the length").click()
    field(caller, "First win after").fill("4")
    code = invite(start_calling(caller))
    button(caller, "Show calls on their screens").click()

    phones, cards = [visit("/join/", **PHONE) for _ in range(3)], []
    for number, phone in enumerate(phones, 1):
        field(phone, "Join code").fill(code)
        button(phone, "Get my card").click()
        expect(phone.get_by_role("heading")).to_contain_text(f"Card {number}")
        cards.append(
            Card(
                number,
                tuple(None if s == "FREE" else s for s in phone.locator("#card span").all_inner_texts()),
            )
        )
        assert fits_the_screen(phone)
        expect(button(phone, "Bingo!")).to_be_in_viewport()

    calls = []
    for number in range(1, 5):
        button(caller, "Next call").click()
        expect(caller.locator("#call-count")).to_contain_text(f"Call {number} ")
        calls.append(caller.locator("#current-call").inner_text())
        for phone, card in zip(phones, cards, strict=True):
            current(phone).to_have_text(calls[-1])
            if calls[-1] in card.squares:
                phone.context.set_offline(True)
                field(phone, calls[-1]).tap()
                phone.context.set_offline(False)

    (winner,) = [card.number for card in cards if wins(card, calls, "line")]
    lucky, hopeful = phones[winner - 1], phones[winner % 3]
    lucky.reload()
    expect(lucky.locator("#card :checked")).to_have_count(
        1 + len(set(calls) & set(cards[winner - 1].squares))
    )
    for box in hopeful.locator("#card input:not(:disabled)").all():
        box.check()
    for phone in (hopeful, lucky):
        button(phone, "Bingo!").click()
    expect(caller.locator("#claims li")).to_have_text(
        [f"Card {winner} claims: Bingo, on call 4!", re.compile("not yet")]
    )
    expect(lucky.locator("#claim")).to_have_text("Bingo! You have won.")

    caller.once("dialog", lambda dialog: dialog.accept())
    button(caller, "New round").click()
    expect(hopeful.locator("#card :checked")).to_have_count(1)


def test_thirty_joining_at_once_get_thirty_cards(visit, site):
    code, pupils = invite(start_calling(visit("/bingo/"))), [Visitor(site) for _ in range(31)]
    for pupil in pupils:
        pupil.get("/join/")
    with ThreadPoolExecutor(31) as threads:
        pages = list(threads.map(lambda pupil: pupil.post("/join/", {"code": code}).text, pupils))
    assert sorted(int(n) for page in pages for n in re.findall(r"<span>Card (\d+)", page)) == list(
        range(1, 31)
    )


def test_a_pattern_is_drawn_in_the_caller_and_checked(visit):
    caller = start_calling(visit("/bingo/"))
    field(caller, "Draw your own").check()
    for column in (1, 2):
        field(caller, f"Row 1, column {column}").check()
    expect(caller.locator(".playing-for .on")).to_have_count(2)
    field(caller, "Card number").fill("1")
    button(caller, "Check card").click()
    expect(caller.locator("#verdict")).to_contain_text("missing 2 squares for “Own pattern”")
