"""A form that is sent after its sign-in has expired, and what a shared computer keeps."""

import re

import pytest
from allauth.account.models import EmailAddress
from django.contrib.sessions.models import Session

from puzzlesite.accounts.models import Teacher
from puzzlesite.saved.models import Saved
from tests.pages import found_anywhere, parts_of, press, text_of, texts_of
from tests.puzzlesite.builders import PASSWORD, make_draw, make_set, make_teacher


def sign_in(client, page, email):
    return press(client, page, "Sign In", login=email, password=PASSWORD)


@pytest.mark.parametrize(
    ("where", "button", "typed"),
    [
        ("set", "Save names", {"names": "Ada Quill"}),
        ("saving", "Save", {"names": "Ada Quill"}),
        ("/classes/", "Save class", {"class_name": "3A", "names": "Ada Quill"}),
        ("/themes/mine/new/", "Save list", {"name": "Sea", "words": "Ada Quill"}),
        ("/bingo/", "Keep in my lists", {"words": "Ada Quill"}),
    ],
)
def test_what_was_typed_is_saved_after_signing_in_again(signed_in, teacher, where, button, typed):
    addresses = {
        "set": make_set(teacher).get_absolute_url(),
        "saving": make_draw().get_absolute_url() + "save/",
    }
    page = signed_in.get(addresses.get(where, where))
    Session.objects.all().delete()
    asked = press(signed_in, page, button, **typed)
    assert ("What you typed is kept" in text_of(asked), found_anywhere(asked, ["Quill"])) == (True, [])
    done = press(signed_in, sign_in(signed_in, asked, teacher.email), "Carry on")
    assert (done.status_code, "Ada Quill" in text_of(done)) == (200, True)
    assert "Ada Quill" in signed_in.get("/accounts/export/").text


def test_it_is_not_shown_to_someone_else_who_signs_in_instead(signed_in):
    page = signed_in.get("/classes/")
    Session.objects.all().delete()
    asked = press(signed_in, page, "Save class", class_name="3A", names="Ada Quill")
    landed = sign_in(signed_in, asked, make_teacher("next@example.org").email)
    assert (text_of(landed, "h1"), found_anywhere(landed, ["Quill"])) == ("My sets", [])


def test_names_typed_in_the_editor_wait_on_the_save_page_after_signing_in(client, teacher):
    asked = press(client, client.get("/bingo/"), "Save", names="Ada Quill")
    saving = press(client, sign_in(client, asked, teacher.email), "Carry on")
    assert (texts_of(saving, "#id_names"), Saved.objects.count()) == (["Ada Quill"], 0)


def test_a_buttons_address_opened_by_itself_says_what_to_do(signed_in, teacher):
    page = signed_in.get(make_set(teacher).get_absolute_url() + "names/")
    assert (page.status_code, "belongs to a button" in text_of(page)) == (405, True)


def test_no_page_of_a_teachers_may_be_kept_by_the_browser(signed_in, teacher, a):
    item = make_set(teacher, classes=[a]).get_absolute_url()
    for address in (
        "/bingo/",
        "/sets/",
        a.get_absolute_url(),
        item,
        item + "print/",
        item + "cards.pdf",
        item + "edit/",
    ):
        assert "no-store" in signed_in.get(address)["Cache-Control"], address


@pytest.mark.parametrize("mail_host", ["", "localhost"])
def test_an_address_that_was_never_confirmed_is_changed_with_the_password(
    signed_in, teacher, settings, mail_host
):
    settings.EMAIL_HOST = mail_host
    make_teacher("taken@example.org")
    (link,) = [
        a["href"] for a in parts_of(signed_in.get("/accounts/"), "a") if a.text == "Change email address"
    ]
    for email, password, message in [
        ("new@example.org", "wrong", "not your password"),
        ("Taken@example.org", PASSWORD, "Another account"),
        ("New@example.org", PASSWORD, "sign in as new@example.org"),
    ]:
        assert message in text_of(
            press(signed_in, signed_in.get(link), "Change it", email=email, password=password)
        )
    signed_in.logout()
    assert (
        text_of(sign_in(signed_in, signed_in.get("/accounts/login/"), "new@example.org"), "h1") == "My sets"
    )


def test_a_confirmed_address_changes_only_once_the_new_one_is_confirmed(
    signed_in, teacher, settings, mailoutbox
):
    settings.EMAIL_HOST = "localhost"
    EmailAddress.objects.create(user=teacher, email=teacher.email, verified=True, primary=True)
    press(signed_in, signed_in.get("/accounts/email/"), "Change Email", email="new@example.org")
    assert Teacher.objects.get().email == teacher.email
    press(signed_in, signed_in.get(re.search(r"http://\S+", mailoutbox[0].body)[0]), "Confirm")
    assert Teacher.objects.get().email == "new@example.org"
