"""A provider that fails gives the teacher a way on, and the operator one line."""

import pytest

from tests.pages import text_of
from tests.programs import free_port
from tests.sign_in.steps import (
    ADA,
    choose_at_provider,
    continue_as,
    follow,
    leave_for_provider,
    provider_page,
    sign_in_through,
    signed_in_as,
)


def logged(caplog):
    (line,) = [record.getMessage() for record in caplog.records if record.name.startswith("puzzlesite")]
    assert "hush" not in line
    assert ADA not in line
    return line


@pytest.mark.parametrize("ending", ["", "/", "/.well-known/openid-configuration"])
def test_an_issuer_can_be_written_in_any_usual_way(client, standard, configure, ending):
    configure(PUZZLESITE_OIDC_URL=standard.issuer.rstrip("/") + ending)
    sign_in_through(client, standard, email=ADA)
    assert signed_in_as(client) == ADA


def test_a_provider_that_cannot_be_reached_is_named(client, standard, configure, caplog):
    configure(PUZZLESITE_OIDC_URL=f"http://127.0.0.1:{free_port()}")
    page = leave_for_provider(client, provider_page(client, standard))
    assert (page.status_code, text_of(page, "h1")) == (503, "School account is not answering")
    assert "ConnectionError" in logged(caplog)
    assert text_of(follow(client, page, "Sign in another way"), "h1") == "Sign In"
    assert client.post("/accounts/oidc/oidc/logout/").status_code == 503


@pytest.mark.parametrize(
    ("fault", "reason"),
    [(("Down", 503), "HTTP 503"), ("<html>A web filter</html>", "JSONDecodeError"), ({}, "token_endpoint")],
    ids=["down", "not JSON", "not a provider"],
)
def test_a_bad_answer_on_the_way_there_can_be_tried_again(client, entra, caplog, fault, reason):
    entra.faults["discovery"] = fault
    page = leave_for_provider(client, provider_page(client, entra))
    assert page.status_code == 503
    assert reason in logged(caplog)

    entra.faults, entra.people = {}, {"ada": {"email": ADA}}
    assert continue_as(client, follow(client, page, "Try again"), "ada").request["PATH_INFO"] == "/classes/"


@pytest.mark.parametrize("endpoint", ["discovery", "token", "userinfo"])
def test_an_outage_on_the_way_back_can_be_tried_again(client, entra, caplog, endpoint):
    entra.people["ada"] = {"email": ADA}
    callback = choose_at_provider(leave_for_provider(client, provider_page(client, entra)), sub="ada")
    entra.faults[endpoint] = ("Down", 503)
    page = client.get(callback)
    assert (page.status_code, text_of(page, "h1")) == (503, "Microsoft is not answering")
    assert "Microsoft" in logged(caplog)

    entra.faults = {}
    assert continue_as(client, follow(client, page, "Try again"), "ada").request["PATH_INFO"] == "/classes/"


def test_an_expired_secret_is_logged_with_the_setting_to_change(client, entra, configure, caplog):
    configure(PUZZLESITE_MICROSOFT_SECRET="hush-expired")
    page = sign_in_through(client, entra, email=ADA)
    assert "Tell whoever runs this site" in text_of(page, "main")
    for part in ("invalid_client", "AADSTS7000222", "PUZZLESITE_MICROSOFT_SECRET"):
        assert part in logged(caplog)


def test_a_token_for_another_issuer_is_refused_and_logged(client, entra, caplog):
    sign_in_through(client, entra, email=ADA, iss="http://127.0.0.1/another-tenant/v2.0")
    assert signed_in_as(client) is None
    assert "InvalidIssuerError" in logged(caplog)


def test_a_refusal_in_the_callback_is_logged_without_its_free_text(client, entra, caplog):
    leaving = leave_for_provider(client, provider_page(client, entra))
    callback = choose_at_provider(leaving, error="consent_required")
    client.get(f"{callback}&error_description=AADSTS65001: {ADA} has not consented")
    assert "consent_required AADSTS65001" in logged(caplog)


def test_cancelling_or_reloading_is_no_fault_of_the_sites(client, entra, caplog):
    leaving = leave_for_provider(client, provider_page(client, entra))
    callback = choose_at_provider(leaving, error="access_denied")
    assert text_of(client.get(callback, follow=True), "h1") == "Login Cancelled"
    page = client.get(callback)
    assert (page.status_code, text_of(page, "h1")) == (401, "That sign-in has expired")
    assert not [record for record in caplog.records if record.name.startswith("puzzlesite")]
