import pytest
from oidc_provider_mock import User, run_server_in_thread
from playwright.sync_api import expect

from tests.browser.steps import button, field, sign_up
from tests.servers import Site


@pytest.fixture(scope="module")
def school_site(chromium, tmp_path_factory):
    people = [
        User(sub=name, claims={"email": f"{name}@{domain}", "email_verified": True})
        for name, domain in [("teacher", "school.example"), ("outsider", "elsewhere.example")]
    ]
    with run_server_in_thread(user_claims=people) as provider:
        settings = {
            "PUZZLESITE_OIDC_URL": f"http://localhost:{provider.server_port}",
            "PUZZLESITE_OIDC_CLIENT_ID": "puzzlesite",
            "PUZZLESITE_OIDC_SECRET": "secret",
            "PUZZLESITE_SIGNUP_DOMAINS": "school.example",
        }
        with Site(tmp_path_factory.mktemp("school"), **settings) as site:
            yield site


@pytest.mark.parametrize(
    ("person", "lands_on"), [("teacher", "Save this class set"), ("outsider", "Use your school account")]
)
def test_a_provider_signs_in_the_schools_teachers_only(visit, school_site, person, lands_on):
    page = visit(school_site.url + "/bingo/")
    # The provider's own page asks for a stylesheet from the internet.
    page.route("https://**", lambda route: route.abort())
    button(page, "Save").click()
    page.get_by_role("link", name="School account").click()
    button(page, "Continue").click()
    button(page, person).click()
    expect(page.get_by_role("heading", name=lands_on)).to_be_visible()


def test_work_survives_signing_in_from_this_tab_or_another(visit):
    page = visit("/bingo/")
    field(page, "Title").fill("Friday")
    other = page.context.new_page()
    other.goto("/numbersearch/")
    field(other, "Title").fill("Monday")
    other.get_by_role("link", name="Sign in").click()
    sign_up(other)
    expect(field(other, "Title")).to_have_value("Monday")
    button(page, "Save").click()
    expect(field(page, "Name")).to_have_value("Friday")
