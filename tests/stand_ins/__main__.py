"""Runs the stand-ins until Ctrl+C, and prints the settings that point a site at them, then each mail."""

import contextlib
import threading

from tests.stand_ins.mail import MailServer
from tests.stand_ins.provider import Provider


def show(message):
    print(f"\nTo: {message['To']}\nSubject: {message['Subject']}\n\n{message.get_content()}", flush=True)


with (
    Provider(entra=True, port=9401) as entra,
    Provider(port=9402) as standard,
    MailServer(port=9403, on_message=show) as mail,
    contextlib.suppress(KeyboardInterrupt),
):
    entra.people = {
        "ada": {"preferred_username": "ada@school.example"},
        "ben": {"preferred_username": "b17@school.example", "email": "ben@school.example"},
        "guest": {"email": "ada@school.example", "idp": "live.com"},
        "outsider": {"preferred_username": "olive@elsewhere.example"},
    }
    standard.people = {
        "ada": {"email": "ada@school.example", "email_verified": True},
        "unconfirmed": {"email": "una@school.example", "email_verified": False},
        "outsider": {"email": "olive@elsewhere.example", "email_verified": True},
        "no-address": {},
    }
    settings = entra.settings | standard.settings | mail.settings
    for name, value in (settings | {"PUZZLESITE_SIGNUP_DOMAINS": "school.example"}).items():
        print(f"export {name}={value}", flush=True)
    threading.Event().wait()
