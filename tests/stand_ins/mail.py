"""A real SMTP server that keeps what it is sent, and refuses on request."""

import email
import email.policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.programs import free_port

PASSWORD = "hush-hush"


class MailServer:
    """With a TLS context it demands STARTTLS and a password, as a school's relay does."""

    def __init__(self, tls=None, port=0, on_message=lambda message: None):
        self.tls, self.port, self.on_message = tls, port or free_port(), on_message
        self.messages = []
        # The reply to a command, in place of accepting it: {"DATA": "451 4.3.0 Try later"}.
        self.faults = {}

    def __enter__(self):
        guarded = {"tls_context": self.tls, "require_starttls": True, "auth_required": True}
        self.controller = Controller(
            self,
            hostname="127.0.0.1",
            port=self.port,
            server_hostname="stand-in",
            authenticator=self.authenticate,
            **(guarded if self.tls else {}),
        )
        self.controller.start()
        return self

    def __exit__(self, *_):
        self.controller.stop()

    @property
    def settings(self):
        own = {"HOST": "127.0.0.1", "PORT": str(self.port), "FROM": "puzzles@school.example"}
        own |= {"USER": "puzzles", "PASSWORD": PASSWORD} if self.tls else {"TLS": "off"}
        return {f"PUZZLESITE_MAIL_{name}": value for name, value in own.items()}

    def authenticate(self, server, session, envelope, mechanism, given):
        return AuthResult(success=given.password == PASSWORD.encode(), handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if "RCPT" in self.faults:
            return self.faults["RCPT"]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if "DATA" in self.faults:
            return self.faults["DATA"]
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        self.on_message(self.messages[-1])
        return "250 OK"
