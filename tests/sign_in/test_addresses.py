"""Which address a provider's account gets, and when it must still be confirmed by mail."""

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount

from puzzlesite.accounts.models import Teacher
from tests.pages import press, text_of
from tests.sign_in.steps import (
    ADA,
    choose_at_provider,
    confirm,
    continue_as,
    follow,
    leave_for_provider,
    provider_page,
    sign_in_through,
    signed_in_as,
)
from tests.stand_ins.provider import TENANT

OTHER_TENANT = "https://sts.windows.net/99999999-2222-3333-4444-555555555555/"


@pytest.mark.parametrize(
    "claims",
    [
        {"preferred_username": "Ada@School.example"},
        {"preferred_username": ADA, "email": ADA, "idp": f"https://sts.windows.net/{TENANT}/"},
        {"preferred_username": ADA, "email": "ben@school.example"},
        {"preferred_username": "a17@district.onmicrosoft.com", "email": ADA, "xms_edov": True},
        {"preferred_username": ADA, "email": "ada@home.example"},
    ],
    ids=["no mailbox", "mailbox", "unproved mailbox", "domain proved", "private mailbox"],
)
def test_an_entra_teacher_is_let_in_without_a_confirmation(client, entra, mail, claims):
    page = sign_in_through(client, entra, **claims)
    assert (signed_in_as(client), page.request["PATH_INFO"], mail.messages) == (ADA, "/classes/", [])


@pytest.mark.parametrize(
    "claims",
    [
        {"preferred_username": ADA, "email": ADA, "idp": OTHER_TENANT},
        {"preferred_username": ADA, "email": ADA, "acct": 1},
        {"preferred_username": "ada@district.onmicrosoft.com", "email": ADA},
    ],
    ids=["guest", "marked as a guest", "mailbox at an unproved domain"],
)
def test_an_address_that_entra_does_not_vouch_for_is_confirmed_by_mail(client, entra, mail, claims):
    sign_in_through(client, entra, **claims)
    assert signed_in_as(client) is None
    confirm(client, *mail.messages)
    assert signed_in_as(client) == ADA


@pytest.mark.parametrize(
    ("claims", "expected"),
    [
        ({"preferred_username": "+44 7700 900000", "email": 7}, []),
        ({"preferred_username": "ada_home.example#EXT#@district.onmicrosoft.com"}, []),
        ({"preferred_username": ADA, "tid": "9188040d-6c67-4c5b-b112-36a304b66dad"}, [(ADA, False)]),
        ({"preferred_username": ADA, "tid": ""}, [(ADA, False)]),
        ({"preferred_username": ADA, "idp": f"https://idp.example/{TENANT}/"}, [(ADA, False)]),
        ({"email": ADA, "idp": OTHER_TENANT, "xms_edov": "1"}, [(ADA, True)]),
        ({"email": ADA, "preferred_username": "a17@school.example"}, [(ADA, False)]),
    ],
    ids=[
        "no address",
        "made-up name",
        "personal account",
        "no tenant",
        "other directory",
        "proved guest",
        "unproved mailbox",
    ],
)
def test_entras_rarer_claims(client, entra, claims, expected):
    assert sign_in_through(client, entra, **claims).status_code == 200
    assert list(EmailAddress.objects.values_list("email", "verified")) == expected


def test_another_provider_is_believed_only_when_it_says_verified(client, standard, mail):
    sign_in_through(client, standard, email=ADA, preferred_username=ADA, tid=TENANT, xms_edov=True)
    assert (signed_in_as(client), len(mail.messages)) == (None, 1)
    sign_in_through(client, standard, "ben", email="ben@school.example", email_verified=True)
    assert (signed_in_as(client), len(mail.messages)) == ("ben@school.example", 1)


def test_an_address_that_is_only_in_the_id_token_is_used(client, standard, mail):
    standard.faults["userinfo"] = {"sub": "ada"}
    sign_in_through(client, standard, email=ADA, email_verified=True)
    assert signed_in_as(client) == ADA


def test_with_no_limit_on_domains_her_mailbox_comes_before_her_sign_in_name(client, entra):
    sign_in_through(client, entra, preferred_username="a17@district.onmicrosoft.com", email=ADA)
    assert signed_in_as(client) == ADA


def test_with_no_address_from_the_provider_she_types_one(client, entra, standard, mail):
    page = sign_in_through(client, standard)
    assert "ending in @school.example" in text_of(press(client, page, "Sign up", email="ada@home.example"))
    press(client, page, "Sign up", email=ADA)
    confirm(client, *mail.messages)
    assert signed_in_as(client) == ADA


def test_a_wrong_domain_is_named_and_she_can_choose_another_account(client, entra, mail):
    page = sign_in_through(client, entra, "home", preferred_username="ada@home.example")
    assert page.status_code == 403
    assert "ada@home.example" in text_of(page, "main")
    assert "@school.example" in text_of(page, "main")
    assert not Teacher.objects.exists()

    again = follow(client, page, "Choose another account")
    assert "prompt=select_account" in leave_for_provider(client, again)["Location"]
    entra.people["ada"] = {"preferred_username": ADA}
    assert continue_as(client, again, "ada").request["PATH_INFO"] == "/classes/"


def test_closed_sign_up_is_closed_to_providers_too(client, entra, configure):
    configure(PUZZLESITE_SIGNUP="off")
    assert text_of(sign_in_through(client, entra, preferred_username=ADA), "h1") == "Sign Up Closed"
    assert not Teacher.objects.exists()


@pytest.mark.parametrize("id", ["google", "microsoft", "oidc"])
def test_a_link_made_by_release_1_opens_the_same_account_at_the_same_callback(
    client, entra, standard, settings, id
):
    """Release 1 stored the provider's id and the `sub` of its userinfo. Her address has changed since."""
    if id == "google":
        settings.SIGN_IN_PROVIDERS[-1]["provider_id"] = id
    provider = entra if id == "microsoft" else standard
    teacher = Teacher.objects.create_user(ADA)
    SocialAccount.objects.create(
        user=teacher, provider=id, uid="ada", extra_data={"userinfo": {"sub": "ada"}}
    )
    provider.people["ada"] = {"email": "married@elsewhere.example"}

    callback = choose_at_provider(leave_for_provider(client, provider_page(client, provider)), sub="ada")
    assert callback.startswith(f"http://testserver/accounts/oidc/{id}/login/callback/?")
    client.get(callback)
    assert (signed_in_as(client), Teacher.objects.count(), SocialAccount.objects.count()) == (ADA, 1, 1)


@pytest.mark.parametrize(("name", "expected"), [(ADA, ADA), ("ben@school.example", None)])
def test_an_account_left_waiting_for_a_confirmation_opens_once_entra_vouches_for_it(
    client, entra, mail, name, expected
):
    teacher = Teacher.objects.create_user(ADA)
    EmailAddress.objects.create(user=teacher, email=ADA, primary=True)
    SocialAccount.objects.create(user=teacher, provider="microsoft", uid="ada")
    sign_in_through(client, entra, preferred_username=name)
    assert signed_in_as(client) == expected
