"""Mail through a real SMTP server, and what the site says when it is not sent."""

import socket
import threading
from functools import partial

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from puzzlesite.accounts.models import Teacher
from tests.pages import press, text_of
from tests.programs import free_port
from tests.puzzlesite.builders import PASSWORD, make_teacher
from tests.sign_in.steps import ADA, confirm, confirmed_teacher, open_link, sign_in_through, signed_in_as

NOT_SENT = (503, "The email could not be sent")
BUSY = "451 4.3.0 Try again later"


def sign_up(client, password=PASSWORD):
    typed = {"email": ADA, "password1": password, "password2": password}
    return client.post("/accounts/signup/", typed, follow=True)


def sign_in(client, password=PASSWORD):
    return client.post("/accounts/login/", {"login": ADA, "password": password}, follow=True)


def ask_for_reset(client, email=ADA):
    return client.post("/accounts/password/reset/", {"email": email}, follow=True)


def outcome(page):
    return page.status_code, text_of(page, "h1")


def test_a_new_teacher_confirms_her_address_and_later_resets_her_password(client, mail):
    sign_up(client)
    assert (mail.messages[0]["To"], mail.messages[0]["From"]) == (ADA, "puzzles@school.example")
    confirm(client, mail.messages[0])
    assert signed_in_as(client) == ADA

    later = Client()
    ask_for_reset(later)
    new = dict.fromkeys(["password1", "password2"], "ten blue bottles")
    press(later, open_link(later, mail.messages[1]), "Change Password", **new)
    sign_in(later, "ten blue bottles")
    assert signed_in_as(later) == ADA


def test_a_confirmation_that_was_sent_is_not_sent_again_at_once(client, mail):
    for step in (sign_up, sign_up, sign_in):
        assert "We have sent an email" in text_of(step(client))
    assert len(mail.messages) == 1
    confirm(Client(), *mail.messages)
    sign_in(client)
    assert signed_in_as(client) == ADA


@pytest.mark.parametrize("stranger_is_first", [True, False])
@pytest.mark.parametrize("by", ["password", "provider"])
def test_her_confirmation_never_lets_in_a_stranger_who_also_signed_up(
    client, standard, mail, by, stranger_is_first
):
    stranger = Client()
    his_sign_up, his_sign_in = {
        "password": (
            partial(sign_up, stranger, "his own words"),
            partial(sign_in, stranger, "his own words"),
        ),
        "provider": [partial(sign_in_through, stranger, standard, "stranger", email=ADA)] * 2,
    }[by]
    steps = [his_sign_up, partial(sign_up, client)]
    for step in steps if stranger_is_first else reversed(steps):
        step()
    page = confirm(client, *mail.messages)
    his_sign_in()
    assert signed_in_as(stranger) is None

    if by == "password" or stranger_is_first:  # A provider that comes second makes no sign-up.
        press(client, page, "Change Password", password1=PASSWORD, password2=PASSWORD)
    later = Client()
    sign_in(later)
    assert signed_in_as(later) == ADA


def test_a_second_sign_up_leaves_a_confirmed_account_alone(client, mail):
    sign_up(client)
    confirm(Client(), *mail.messages)
    sign_up(Client(), "his own words")
    sign_in(client)
    assert signed_in_as(client) == ADA


def test_a_failed_sign_up_says_so_each_time_and_works_once_mail_does(client, mail):
    mail.faults["DATA"] = BUSY
    assert [outcome(sign_up(client)), outcome(sign_up(client))] == [NOT_SENT, NOT_SENT]
    assert not Teacher.objects.exists()
    mail.faults = {}
    sign_up(client)
    confirm(client, *mail.messages)
    assert signed_in_as(client) == ADA


def test_a_failed_sign_up_through_a_provider_can_be_repeated(client, standard, mail):
    mail.faults["DATA"] = BUSY
    assert outcome(sign_in_through(client, standard, email=ADA)) == NOT_SENT
    mail.faults = {}
    sign_in_through(client, standard, email=ADA)
    confirm(client, *mail.messages)
    assert signed_in_as(client) == ADA


def test_a_failure_never_removes_an_account_that_was_there_before(client, mail):
    make_teacher(ADA)
    mail.faults["DATA"] = BUSY
    assert [outcome(step(client)) for step in (sign_up, sign_in, sign_in)] == [NOT_SENT] * 3
    mail.faults = {}
    sign_in(client)
    confirm(client, *mail.messages)
    assert signed_in_as(client) == ADA


def test_a_failed_change_of_address_can_be_repeated(client, mail):
    client.force_login(confirmed_teacher())
    change = {"email": "new@school.example", "action_add": ""}
    mail.faults["DATA"] = BUSY
    assert outcome(client.post("/accounts/email/", change)) == NOT_SENT
    assert EmailAddress.objects.get().email == ADA
    mail.faults = {}
    client.post("/accounts/email/", change)
    confirm(client, *mail.messages)
    assert signed_in_as(client) == "new@school.example"


@pytest.mark.parametrize(
    ("variables", "reason"),
    [
        ({"PUZZLESITE_MAIL_PORT": str(free_port())}, "ConnectionRefusedError"),
        ({"PUZZLESITE_MAIL_PASSWORD": "hush-old"}, "SMTPAuthenticationError 535"),
        ({"PUZZLESITE_MAIL_PASSWORD": "hush-é"}, "UnicodeEncodeError"),
        ({"PUZZLESITE_MAIL_TLS": "off"}, "SMTPNotSupportedError"),
        ({"SSL_CERT_FILE": "/dev/null"}, "SSLCertVerificationError"),
    ],
    ids=["down", "wrong password", "password that SMTP cannot send", "no TLS", "unknown certificate"],
)
def test_a_failure_is_logged_and_does_not_show_who_has_an_account(
    client, mail, configure, caplog, variables, reason
):
    confirmed_teacher()
    configure(**variables)
    assert outcome(ask_for_reset(client)) == outcome(ask_for_reset(client, "no@school.example")) == NOT_SENT
    lines = [record.getMessage() for record in caplog.records if record.name.startswith("puzzlesite")]
    assert len(lines) == 2
    assert all(reason in line and "hush" not in line for line in lines)
    assert mail.messages == []


def test_a_refused_address_is_explained_and_stays_out_of_the_log(client, mail, caplog):
    mail.faults["RCPT"] = f"550 5.1.1 <{ADA}> is unknown"
    assert "Check its spelling" in text_of(sign_up(client), "main")
    (line,) = [record.getMessage() for record in caplog.records if record.name.startswith("puzzlesite")]
    assert "550 5.1.1" in line
    assert ADA not in line


def test_an_unknown_address_is_not_told_that_mail_was_sent(client, mail):
    assert "If that address has an account" in text_of(ask_for_reset(client))
    assert mail.messages == []


def test_a_second_press_while_the_server_hangs_does_not_claim_success(client, mail, settings, monkeypatch):
    make_teacher(ADA)
    connect, second = socket.create_connection, []
    pressed_again = threading.Event()

    def press_again_then_connect(*arguments):
        if not pressed_again.is_set():
            pressed_again.set()
            second.append(outcome(sign_in(Client())))
        return connect(*arguments)

    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = silent.getsockname()[1], 0.05
        monkeypatch.setattr(socket, "create_connection", press_again_then_connect)
        assert [outcome(sign_in(client)), *second] == [NOT_SENT, NOT_SENT]
