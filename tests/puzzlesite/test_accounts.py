import re

import pytest
from django.contrib import admin
from django.test import Client
from django.urls import reverse

from puzzlesite.accounts.models import Teacher
from tests.puzzlesite.builders import HTMX, PASSWORD, make_game, make_search, make_set, make_teacher

pytestmark = pytest.mark.django_db
NEW = {"password1": "ten blue bottles", "password2": "ten blue bottles"}


def signs_in(email, password):
    return Client().post("/accounts/login/", {"login": email, "password": password}).status_code == 302


def link_in(message):
    return re.search(r"http://\S+", message.body)[0]


def test_sign_up_change_password_and_sign_out(client):
    assert client.post("/accounts/signup/", {"email": "New@Example.org"} | NEW).url == "/sets/"
    changed = {"oldpassword": NEW["password1"], "password1": PASSWORD, "password2": PASSWORD}
    client.post("/accounts/password/change/", changed)
    client.post("/accounts/logout/")
    assert client.get("/sets/").status_code == 302
    assert client.get("/sets/", headers=HTMX)["HX-Refresh"] == "true"
    assert signs_in("NEW@example.org", PASSWORD)


def test_without_mail_the_reset_page_says_what_an_operator_does(client):
    assert "puzzlesite changepassword" in client.get(reverse("account_reset_password")).text


def test_with_mail_a_password_is_reset_by_link(client, teacher, settings, mailoutbox):
    settings.EMAIL_HOST = "localhost"
    client.post(reverse("account_reset_password"), {"email": teacher.email})
    client.post(client.get(link_in(mailoutbox[0])).url, NEW)
    assert signs_in(teacher.email, NEW["password1"])


def test_sign_up_can_be_closed(client, settings):
    settings.SIGNUP_OPEN = False
    client.post("/accounts/signup/", {"email": "a@example.org"} | NEW)
    assert not Teacher.objects.exists()


def test_sign_up_can_be_limited_to_a_domain(client, settings):
    settings.SIGNUP_DOMAINS = ["school.example"]
    for email in ("a@notschool.example", "a@school.example.org"):
        assert "ending in @school.example" in client.post("/accounts/signup/", {"email": email} | NEW).text
    assert client.post("/accounts/signup/", {"email": "a@School.example"} | NEW).status_code == 302


def test_failures_lock_one_account_and_not_the_school(teacher):
    colleague = make_teacher("colleague@example.org")
    for attempt in range(40):
        assert not signs_in(teacher.email if attempt < 5 else f"typo{attempt}@example.org", "wrong")
    assert not signs_in(teacher.email, PASSWORD)
    assert signs_in(colleague.email, PASSWORD)


def test_every_admin_page_opens(client, teacher):
    make_game(make_set(teacher))
    make_search(teacher)
    client.force_login(Teacher.objects.create_superuser("operator@example.org"))
    for model in admin.site._registry:
        address = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert client.get(address, {"q": "a"}).status_code == 200
        for row in model.objects.all():
            assert client.get(f"{address}{row.pk}/change/").status_code == 200
    client.post(
        "/admin/accounts/teacher/add/", {"email": "Added@example.org", "usable_password": "true"} | NEW
    )
    assert signs_in("added@example.org", NEW["password1"])
    client.post(f"/admin/accounts/teacher/{teacher.pk}/delete/", {"post": "yes"})
    assert not Teacher.objects.filter(pk=teacher.pk).exists()
