"""What a teacher does on the sign-in pages, with the test client as her browser."""

import re

import requests
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user

from tests.pages import parts_of, press
from tests.puzzlesite.builders import make_teacher

ADA = "ada@school.example"


def confirmed_teacher(email=ADA):
    teacher = make_teacher(email)
    EmailAddress.objects.create(user=teacher, email=email, primary=True, verified=True)
    return teacher


def signed_in_as(client):
    return getattr(get_user(client), "email", None)


def follow(client, page, link):
    (found,) = [a["href"] for a in parts_of(page, "main a") if a.text.strip() == link]
    return client.get(found, follow=True)


def leave_for_provider(client, page):
    """Presses Continue."""
    return client.post(f"{page.request['PATH_INFO']}?{page.request['QUERY_STRING']}")


def choose_at_provider(leaving, **chosen):
    """The callback address that the provider sends her back to."""
    return requests.post(leaving["Location"], chosen, allow_redirects=False, timeout=5).headers["Location"]


def continue_as(client, page, sub):
    return client.get(choose_at_provider(leave_for_provider(client, page), sub=sub), follow=True)


def provider_page(client, provider, next="/classes/"):
    name = "Microsoft" if provider.entra else "School account"
    return follow(client, client.get("/accounts/login/", {"next": next}), name)


def sign_in_through(client, provider, sub="ada", **claims):
    provider.people[sub] = claims
    return continue_as(client, provider_page(client, provider), sub)


def open_link(client, message):
    return client.get(re.search(r"http://testserver/\S+", message.get_content())[0], follow=True)


def confirm(client, message):
    return press(client, open_link(client, message), "Confirm")
