from playwright.sync_api import expect

from generators.numbersearch import Recipe, build
from tests import pdfs
from tests.browser.steps import button, download, field, fits_the_screen


def shows(page, sheet):
    expect(page.locator("#preview table").first.locator("tr")).to_have_text(list(sheet.grid))


def test_generate_show_the_key_copy_and_download(visit):
    page = visit("/numbersearch/", permissions=["clipboard-read", "clipboard-write"])
    field(page, "Which table").fill("8")
    field(page, "Plus diagonals").check()
    field(page, "Versions").fill("2")
    button(page, "Shuffle").click()
    sheets = build(Recipe(seed=field(page, "Seed").input_value(), table=8, directions="diagonal", sheets=2))
    shows(page, sheets[0])
    button(page, "Next page").click()
    shows(page, sheets[1])
    assert len(pdfs.pages(download(page))) == 2

    field(page, "Show the answer key").check()
    row, column = sheets[1].key[0].start
    expect(page.locator("#preview")).to_contain_text(f"104: row {row + 1}, column {column + 1}")
    assert [pdfs.grid_on(printed) for printed in pdfs.pages(download(page))] == [s.grid for s in sheets] * 2

    button(page, "Copy as text").click()
    expect(button(page, "Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "\n".join(" ".join(row) for row in sheets[1].grid) in copied
    assert copied.endswith("\n184\n192\n")

    field(page, "Show the answer key").uncheck()
    expect(page.locator("#preview")).not_to_contain_text("column")
    shows(page, sheets[1])
    shows(visit(page.url), sheets[0])


def test_a_reload_keeps_the_sheet_and_even_a_mistake(visit):
    page = visit("/numbersearch/", viewport={"width": 360, "height": 700})
    seed = field(page, "Seed").input_value()
    page.reload()
    expect(field(page, "Seed")).to_have_value(seed)
    field(page, "My own list").check()
    field(page, "Your numbers").fill("1066\nHastings")
    page.reload()
    expect(page.locator("#id_own_error")).to_contain_text("Hastings")
    assert fits_the_screen(page)


def test_it_works_without_javascript(visit):
    page = visit("/numbersearch/", java_script_enabled=False)
    field(page, "Seed").fill("tide")
    field(page, "Show the answer key").check()
    button(page, "Update preview").click()
    expect(page.locator("#preview")).to_contain_text("105: row")
    assert "seed=tide" in page.url
    shows(page, build(Recipe(seed="tide"))[0])
