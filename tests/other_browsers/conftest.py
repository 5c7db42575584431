import shutil

import pytest

from tests.other_browsers.browsers import Firefox, WebKit
from tests.servers import Site


@pytest.fixture(scope="package")
def watched_site(tmp_path_factory):
    with Site(
        tmp_path_factory.mktemp("site"), DJANGO_SETTINGS_MODULE="tests.other_browsers.watching"
    ) as site:
        yield site


@pytest.fixture(scope="package", params=[Firefox, WebKit])
def other_browser(request, tmp_path_factory):
    kind = request.param
    if not all(map(shutil.which, kind.PROGRAMS)):
        pytest.skip(f"these tests need {kind.__name__}: apt-get install {kind.PACKAGES}")
    with kind(tmp_path_factory.mktemp(kind.__name__)) as browser:
        browser.start()
        yield browser


@pytest.fixture
def faults(watched_site):
    """The file that pages report to."""
    log = watched_site.folder / "faults.log"
    log.write_text("")
    return log


@pytest.fixture
def editor(other_browser, watched_site, faults):
    """The browser, at a new bingo editor. A script error, or a resource blocked or missing, fails the test."""
    other_browser.open(f"{watched_site.url}/bingo/?afresh")
    yield other_browser
    other_browser.open("about:blank")
    assert faults.read_text() == ""
