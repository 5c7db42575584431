import signal

from playwright.sync_api import expect

from tests import pdfs
from tests.browser.steps import barriers, button, field


def test_progress_is_shown_found_again_and_ends_in_a_download(visit, district):
    district.start_worker()
    district.signal_worker(signal.SIGSTOP)
    page = visit(district.site.url + "/bingo/")
    field(page, "Number of cards").fill("60")
    button(page, "Download PDF").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.go_back()
    expect(field(page, "Number of cards")).to_have_value("60")
    with page.expect_download(timeout=30_000) as started:
        button(page, "Download PDF").click()
        district.signal_worker(signal.SIGCONT)
    assert len(pdfs.pages(started.value.path().read_bytes())) == 61
    expect(page.get_by_role("link", name="Download PDF")).to_be_visible()
    assert barriers(page) == []
    assert district.jobs("state, attempts") == [("done", 1)]
