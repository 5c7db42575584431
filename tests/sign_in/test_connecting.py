"""A teacher who already has an account presses a provider's button."""

import pytest
from allauth.socialaccount.models import SocialAccount
from django.test import Client

from puzzlesite.accounts.models import Teacher
from tests.pages import press, text_of
from tests.puzzlesite.builders import PASSWORD, make_teacher
from tests.sign_in.steps import (
    ADA,
    confirm,
    confirmed_teacher,
    continue_as,
    follow,
    leave_for_provider,
    open_link,
    provider_page,
    sign_in_through,
    signed_in_as,
)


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
    assert f"Microsoft is connected, as {ADA}." in text_of(page)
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
    page = follow(
        client, sign_in_through(client, standard, name="<i>Ada</i>"), "Connect it to the account that I have"
    )
    page = press(client, page, "Sign in and connect", login=ADA, password=PASSWORD)
    page = continue_as(client, page, "ada")
    assert page.request["PATH_INFO"] == "/classes/"
    assert "connected, as <i>Ada</i>." in text_of(page)
    assert SocialAccount.objects.get().user.email == ADA


@pytest.mark.parametrize(
    ("verified", "fields", "expected"),
    [
        (True, {}, ADA),
        (False, {}, None),
        (True, {"is_staff": True}, None),
        (True, {"is_active": False}, None),
    ],
    ids=["verified", "unverified", "operator", "switched off"],
)
def test_an_account_added_with_no_password_opens_to_its_verified_address(
    client, standard, mail, configure, verified, fields, expected
):
    configure(PUZZLESITE_SIGNUP="off")
    Teacher.objects.create_user(ADA, **fields)
    sign_in_through(client, standard, email=ADA, email_verified=verified)
    assert (signed_in_as(client), SocialAccount.objects.exists()) == (expected, bool(expected))


def reset_password(client, mail, email=ADA):
    client.post("/accounts/password/reset/", {"email": email})
    new = dict.fromkeys(["password1", "password2"], "ten blue bottles")
    return press(client, open_link(client, mail.messages[-1]), "Change Password", **new)


def test_a_reset_shuts_out_a_stranger_who_signed_up_with_her_address_and_connected_himself(
    client, entra, mail, configure
):
    configure(PUZZLESITE_SIGNUP_DOMAINS="")
    stranger = Client()
    stranger.post("/accounts/signup/", {"email": ADA, "password1": PASSWORD, "password2": PASSWORD})
    entra.people["pupil"] = {"preferred_username": "pupil@school.example", "email": ADA}
    continue_as(stranger, stranger.get("/accounts/connect/microsoft/", follow=True), "pupil")
    assert SocialAccount.objects.get().user.email == ADA

    assert "Microsoft has been disconnected" in text_of(reset_password(client, mail))
    assert signed_in_as(stranger) is None
    continue_as(stranger, provider_page(stranger, entra), "pupil")
    assert signed_in_as(stranger) is None


def test_a_reset_shuts_out_a_stranger_whose_confirmation_she_pressed(client, standard, mail):
    stranger = Client()
    sign_in_through(stranger, standard, "stranger", email=ADA)
    confirm(client, mail.messages[0])
    sign_in_through(stranger, standard, "stranger", email=ADA)
    stranger.post("/accounts/email/", {"email": "his@school.example", "action_add": ""})
    assert (signed_in_as(stranger), mail.messages[1]["To"]) == (ADA, "his@school.example")

    reset_password(client, mail)
    assert "expired or is invalid" in text_of(open_link(stranger, mail.messages[1]))
    page = sign_in_through(stranger, standard, "stranger", email=ADA)
    assert (text_of(page, "h1"), signed_in_as(stranger)) == ("You already have an account", None)


def test_an_address_typed_by_mistake_gives_its_owner_no_way_into_the_account(client, entra, mail):
    client.force_login(confirmed_teacher())
    client.post("/accounts/email/", {"email": "ben@school.example", "action_add": ""})
    ben = Client()
    ben.post("/accounts/password/reset/", {"email": "ben@school.example"})
    assert ["Confirm" in message["Subject"] for message in mail.messages] == [True]

    sign_in_through(ben, entra, "ben", preferred_username="ben@school.example")
    assert (signed_in_as(ben), signed_in_as(client)) == ("ben@school.example", ADA)


def test_a_reset_keeps_a_provider_that_vouches_for_her_address(client, entra, mail):
    sign_in_through(Client(), entra, preferred_username=ADA)
    assert "disconnected" not in text_of(reset_password(client, mail))
    sign_in_through(client, entra, preferred_username=ADA)
    assert signed_in_as(client) == ADA


def test_a_teacher_added_from_another_domain_can_reset_her_password(client, mail):
    teacher = confirmed_teacher("supply@agency.example")
    reset_password(client, mail, teacher.email)
    assert Teacher.objects.get().check_password("ten blue bottles")


def test_connecting_makes_the_provider_ask_who_is_there(client, entra, standard):
    assert "prompt" not in leave_for_provider(client, provider_page(client, entra))["Location"]
    client.force_login(confirmed_teacher())
    for name, prompt in [("Microsoft", "select_account"), ("School account", "login")]:
        page = follow(client, client.get("/accounts/3rdparty/"), name)
        assert f"prompt={prompt}" in leave_for_provider(client, page)["Location"]


def test_a_provider_account_that_is_a_colleagues_stays_hers(client, entra):
    sign_in_through(Client(), entra, "ben", preferred_username="ben@school.example")
    client.force_login(confirmed_teacher())
    page = continue_as(client, client.get("/accounts/connect/microsoft/", follow=True), "ben")
    assert "already connected to a different account" in text_of(page)
    assert (signed_in_as(client), SocialAccount.objects.get().user.email) == (ADA, "ben@school.example")


def test_the_page_is_only_for_a_provider_that_is_set_up_and_leads_only_to_this_site(client, standard):
    assert client.get("/accounts/connect/google/").status_code == 404
    client.force_login(confirmed_teacher())
    assert "elsewhere" not in client.get("/accounts/connect/oidc/?next=https://elsewhere.example/").url
