import pytest

from tests import pdfs
from tests.browser.steps import button, download, field, unfold

# Safari prints on the paper and with the margins of its own dialog, whatever @page asks for.
IGNORE_PAGE_RULES = """() => {
    for (const sheet of document.styleSheets)
        for (let place = sheet.cssRules.length - 1; place >= 0; place--)
            if (sheet.cssRules[place] instanceof CSSPageRule) sheet.deleteRule(place);
}"""


def card_sizes(content):
    """The longer side of each card's frame, in points, page by page."""
    frames = [[c for c in page.curves if c["stroke"] and c["height"] > 150] for page in pdfs.pages(content)]
    return [[max(frame["width"], frame["height"]) for frame in on_page] for on_page in frames]


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_two_up_cards_print_full_size_whether_or_not_the_page_size_is_honoured(visit, paper):
    page = visit("/bingo/")
    page.add_init_script("window.print = () => {}")
    field(page, "Number of cards").fill("4")
    unfold(page, "Paper")
    field(page, paper).check()
    field(page, "2").check()
    field(page, "Include a caller sheet").uncheck()
    full_size = card_sizes(download(page))[0][0]
    button(page, "Print").click()
    page.wait_for_url("**/print/")
    on_screen = page.locator(".sheet > svg").first.bounding_box()
    assert on_screen["width"] > on_screen["height"]

    honoured = page.pdf(prefer_css_page_size=True)
    page.evaluate(IGNORE_PAGE_RULES)
    ignored = page.pdf(format=paper)
    with_margins = page.pdf(format=paper, margin=dict.fromkeys(["top", "right", "bottom", "left"], "0.25in"))
    for content, tolerance in ((honoured, 0.005), (ignored, 0.005), (with_margins, 0.065)):
        assert card_sizes(content) == [[pytest.approx(full_size, rel=tolerance)] * 2] * 2
