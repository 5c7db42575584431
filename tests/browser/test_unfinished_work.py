"""Work that is not on screen is offered back, and never shown unasked."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.steps import LAPTOP, barriers, button, field, link, sign_up, unfold, use_list
from tests.lists import OCEAN

HER_WORDS = "\n".join(OCEAN)
DAY = 24 * 60 * 60


@pytest.fixture
def page(visit):
    page = visit("/bingo/", **LAPTOP)
    field(page, "Words").fill(HER_WORDS)
    return page


def new_tab(page, address="/bingo/"):
    other = page.context.new_page()
    other.goto(address)
    return other


def kept_in_browser(page):
    return page.evaluate("JSON.stringify(localStorage)")


def test_a_closed_tabs_work_is_offered_without_its_pupils_names(page):
    unfold(page, "Names on the cards")
    field(page, "Pupils’ names").fill("Ada Quill")
    context = page.context
    page.close()
    other = context.new_page()
    other.goto("/bingo/")
    expect(button(other, "Bring it back")).to_be_visible()
    assert field(other, "Words").input_value().startswith("badger")
    assert "Quill" not in kept_in_browser(other)
    assert barriers(other) == []
    for control in (field(other, "Words"), button(other, "Download PDF")):
        expect(control).to_be_in_viewport(ratio=1)
    button(other, "Bring it back").click()
    expect(field(other, "Words")).to_have_value(HER_WORDS)
    expect(other.locator("#change")).to_contain_text("Brought back your unfinished work.")
    expect(other.locator("#unfinished")).to_be_hidden()


def test_the_offer_outlasts_other_work_and_neither_tab_overwrites_the_other(page):
    other = new_tab(page)
    use_list(other, "The Vikings")
    expect(other.locator("#change")).to_contain_text("The Vikings")
    page.reload()
    expect(field(page, "Words")).to_have_value(HER_WORDS)
    expect(page.locator("#unfinished")).to_be_hidden()
    button(other, "Bring it back").click()
    expect(field(other, "Words")).to_have_value(HER_WORDS)
    expect(other.locator("#change")).to_contain_text("Brought back")
    button(other, "Undo").click()
    expect(field(other, "Title")).to_have_value("The Vikings")


def test_add_to_my_words_in_a_second_tab_adds_to_the_first_tabs_words(page):
    other = new_tab(page, "/themes/pictures-farm/")
    link(other, "Add to my words").click()
    expect(other.locator("#change")).to_contain_text("new words.")
    assert field(other, "Words").input_value().startswith(HER_WORDS + "\n")
    expect(other.locator("#unfinished")).to_be_hidden()


def test_unfinished_work_can_be_forgotten(page):
    other = new_tab(page)
    assert OCEAN[0] in kept_in_browser(other)
    button(other, "Forget it").click()
    expect(other.locator("#unfinished")).to_be_hidden()
    assert OCEAN[0] not in kept_in_browser(other)


def test_unfinished_work_is_removed_by_any_visit_after_three_days(page):
    for days, is_kept in ((2.9, True), (3.1, False)):
        page.clock.set_fixed_time(time.time() + days * DAY)
        assert (OCEAN[0] in kept_in_browser(new_tab(page, "/guides/"))) == is_kept


def test_signing_out_removes_unfinished_work(page):
    page.goto("/accounts/login/?next=/classes/")
    sign_up(page)
    link(page, "Account").click()
    assert OCEAN[0] in kept_in_browser(page)
    button(page, "Sign out").click()
    expect(page.get_by_role("banner").get_by_role("link", name="Sign in")).to_be_visible()
    assert OCEAN[0] not in kept_in_browser(new_tab(page))


@pytest.mark.parametrize("address", ["/bingo/", "/numbersearch/"])
def test_opening_a_saved_item_again_offers_its_unsaved_changes(visit, address):
    page = visit(f"/accounts/login/?next={address}")
    sign_up(page)
    field(page, "Title").fill("Friday")
    button(page, "Save").click()
    page.wait_for_url("**/save/**")
    page.get_by_role("button", name="Save").click()
    link(page, "Open in the editor").click()
    page.wait_for_load_state()
    expect(page.locator("#unfinished")).to_be_hidden()
    field(page, "Title").fill("Monday")
    page.go_back()
    link(page, "Open in the editor").click()
    expect(page.get_by_text("You have unsaved changes to this.")).to_be_visible()
    expect(field(page, "Title")).to_have_value("Friday")
    button(page, "Bring them back").click()
    expect(page.locator("#preview")).to_contain_text("Monday")
