"""A teacher who already has an account presses a provider's button."""

import pytest
from allauth.socialaccount.models import SocialAccount
from django.test import Client

from puzzlesite.accounts.models import Teacher
from tests.pages import press, text_of
from tests.puzzlesite.builders import PASSWORD, make_teacher
from tests.sign_in.steps import ADA, confirm, open_link, confirmed_teacher, continue_as, follow, sign_in_through, signed_in_as


@pytest.mark.parametrize(
    "variables",
    [
        {},
        {"PUZZLESITE_SIGNUP_DOMAINS": ""},
        {"PUZZLESITE_SIGNUP": "off"},
        {"PUZZLESITE_SIGNUP_DOMAINS": "elsewhere.example"},
    ],
    ids=["confirmed addresses", "any address", "sign-up closed", "added from another domain"],
)
def test_her_password_connects_them_and_she_arrives_where_she_was_going(
    client, entra, mail, configure, variables
):
    configure(**variables)
    confirmed_teacher()
    page = sign_in_through(client, entra, preferred_username=ADA)
    assert text_of(page, "h1") == "You already have an account"

    page = continue_as(client, press(client, page, "Sign in and connect", password=PASSWORD), "ada")
    assert page.request["PATH_INFO"] == "/classes/"
    tomorrow = Client()
    sign_in_through(tomorrow, entra, preferred_username=ADA)
    assert (signed_in_as(tomorrow), mail.messages) == (ADA, [])
    assert Teacher.objects.get().check_password(PASSWORD)


@pytest.mark.parametrize("verified", [True, False])
def test_no_claim_opens_a_password_account(client, standard, verified):
    confirmed_teacher()
    page = sign_in_through(client, standard, email=ADA, email_verified=verified)
    for guess in ["wrong"] * 5 + [PASSWORD]:
        answer = press(client, page, "Sign in and connect", password=guess)
    assert "Too many failed login attempts" in text_of(answer)
    assert (signed_in_as(client), SocialAccount.objects.count()) == (None, 0)


def test_an_offer_left_on_a_shared_computer_connects_nothing(client, standard):
    confirmed_teacher()
    sign_in_through(client, standard, "someone-else", email=ADA)
    client.post("/accounts/login/", {"login": ADA, "password": PASSWORD}, follow=True)
    assert (signed_in_as(client), SocialAccount.objects.count()) == (ADA, 0)


def test_a_colleague_who_signed_in_meanwhile_is_not_offered_the_connection(client, standard):
    confirmed_teacher()
    standard.people["ada"] = {"email": ADA}
    client.force_login(make_teacher("colleague@school.example"))
    page = continue_as(client, client.get("/accounts/oidc/oidc/login/"), "ada")
    assert (text_of(page, "h1"), signed_in_as(client)) == ("You already have an account", None)


def test_an_account_made_through_one_provider_connects_the_next_through_it(client, entra, standard):
    sign_in_through(Client(), standard, email=ADA, email_verified=True)
    page = sign_in_through(client, entra, preferred_username=ADA)
    page = continue_as(client, follow(client, page, "School account"), "ada")
    assert continue_as(client, page, "ada").request["PATH_INFO"] == "/classes/"
    assert sorted(Teacher.objects.get().socialaccount_set.values_list("provider", flat=True)) == [
        "microsoft",
        "oidc",
    ]


def test_with_no_address_from_the_provider_she_can_still_connect(client, standard):
    confirmed_teacher()
    page = follow(client, sign_in_through(client, standard), "Connect it to the account that I have")
    page = press(client, page, "Sign in and connect", login=ADA, password=PASSWORD)
    assert continue_as(client, page, "ada").request["PATH_INFO"] == "/classes/"
    assert SocialAccount.objects.get().user.email == ADA


@pytest.mark.parametrize(
    ("verified", "fields", "expected"),
    [(True, {}, ADA), (False, {}, None), (True, {"is_staff": True}, None), (True, {"is_active": False}, None)],
    ids=["verified", "unverified", "operator", "switched off"],
)
def test_an_account_added_with_no_password_opens_to_its_verified_address(
    client, standard, mail, configure, verified, fields, expected
):
    configure(PUZZLESITE_SIGNUP="off")
    Teacher.objects.create_user(ADA, **fields)
    sign_in_through(client, standard, email=ADA, email_verified=verified)
    assert (signed_in_as(client), SocialAccount.objects.exists()) == (expected, bool(expected))


def test_a_stranger_who_began_an_account_with_her_address_is_not_let_in_after_her(client, standard, mail):
    sign_in_through(Client(), standard, "stranger", email=ADA)
    client.post("/accounts/password/reset/", {"email": ADA})
    press(client, open_link(client, mail.messages[1]), "Change Password", password1=PASSWORD, password2=PASSWORD)
    confirm(client, mail.messages[0])

    stranger = Client()
    page = sign_in_through(stranger, standard, "stranger", email=ADA)
    assert (text_of(page, "h1"), signed_in_as(stranger)) == ("You already have an account", None)


def test_the_page_is_only_for_a_provider_that_is_set_up_and_leads_only_to_this_site(client, standard):
    assert client.get("/accounts/connect/google/").status_code == 404
    client.force_login(confirmed_teacher())
    assert "elsewhere" not in client.get("/accounts/connect/oidc/?next=https://elsewhere.example/").url
