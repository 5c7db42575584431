import runpy
import ssl

import pytest
import trustme

from tests.servers import ROOT
from tests.stand_ins.mail import MailServer
from tests.stand_ins.provider import Provider


@pytest.fixture
def configure(db, settings, monkeypatch):
    """Gives the site the sign-in and mail settings that it would read from these variables."""

    def apply(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        read = runpy.run_path(str(ROOT / "puzzlesite/accounts/settings.py"))
        for provider in read["SIGN_IN_PROVIDERS"]:
            assert provider["settings"]["server_url"].startswith("http://127.0.0.1:")
        for name, value in read.items():
            if name.startswith(("SIGN", "EMAIL_", "DEFAULT_FROM", "ACCOUNT_", "SOCIALACCOUNT_")):
                setattr(settings, name, value)

    return apply


@pytest.fixture
def entra(configure):
    with Provider(entra=True) as provider:
        configure(**provider.settings)
        yield provider


@pytest.fixture
def standard(configure):
    with Provider() as provider:
        configure(**provider.settings)
        yield provider


@pytest.fixture
def mail(configure, monkeypatch):
    """A school's mail server. With it, a new address must be at school.example and be confirmed."""
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    with authority.cert_pem.tempfile() as trusted, MailServer(tls) as server:
        monkeypatch.setenv("SSL_CERT_FILE", trusted)
        configure(**server.settings, PUZZLESITE_SIGNUP_DOMAINS="school.example")
        yield server
