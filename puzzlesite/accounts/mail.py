"""Mail that is not sent: a page that says so, a line in the log, and no effect on the next try."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from allauth.account.forms import ResetPasswordForm
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.core.cache import cache
from django.core.mail import get_connection
from django.utils.translation import gettext

from puzzlesite.accounts.models import Teacher
from puzzlesite.web.errors import problem
from puzzlesite.web.requests import Request

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_CONFIRMATIONS = 180


class NotSent(ImmediateHttpResponse):
    """allauth stops what it was doing, and answers with the page that this holds."""


@contextmanager
def explaining_failure(request: Request) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:  # ValueError is a sender or a password that SMTP cannot carry.
        logger.error(
            "Mail was not sent through %s:%s: %s. Check that server and the PUZZLESITE_MAIL_ settings.",
            settings.EMAIL_HOST,
            settings.EMAIL_PORT,
            _reason(error),
        )
        if isinstance(error, SMTPRecipientsRefused):
            advice = gettext(
                "The mail server refused that address. Check its spelling and try again. "
                "If it is right, tell whoever runs this site."
            )
        else:
            advice = gettext(
                "Nothing has been changed. Go back and try again in a few minutes. "
                "If it keeps happening, tell whoever runs this site."
            )
        raise NotSent(problem(request, 503, gettext("The email could not be sent"), advice)) from error


def sent_lately(email: str) -> bool:
    """Whether a confirmation has just gone to this address, so that nobody can fill an inbox with them."""
    return _key(email) in cache


def note_sent(email: str) -> None:
    cache.set(_key(email), True, _SECONDS_BETWEEN_CONFIRMATIONS)


class ResetForm(ResetPasswordForm):
    def save(self, request: Request, **kwargs: object) -> str:
        # allauth would also send the link to an unconfirmed new address, which may be a slip for a colleague's.
        email = self.cleaned_data["email"].lower()
        self.users: list[Teacher] = [teacher for teacher in self.users if teacher.email.lower() == email]
        if not self.users:
            # Nothing is sent to an unknown address. If it did not fail too, an outage would show who has an account.
            with explaining_failure(request), get_connection():
                pass
        return str(super().save(request, **kwargs))


def _key(email: str) -> str:
    return f"confirmation-{sha256(email.lower().encode()).hexdigest()}"


def _reason(error: Exception) -> str:
    """The error's type and the server's status codes. The server's own words may quote her address."""
    if isinstance(error, SMTPRecipientsRefused):
        code, reply = next(iter(error.recipients.values()))
    elif isinstance(error, SMTPResponseException):
        code, reply = error.smtp_code, error.smtp_error  # type: ignore[assignment]
    else:
        return type(error).__name__
    return " ".join([type(error).__name__, str(code), *re.findall(r"\b[45]\.\d+\.\d+", str(reply))[:1]])
