"""The email addresses in what a provider says about a teacher, and which of them it vouches for."""

from typing import Any, NamedTuple

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

Claims = dict[str, Any]

# The tenant of every personal Microsoft account. No school's administrator stands behind its names.
_PERSONAL_TENANT = "9188040d-6c67-4c5b-b112-36a304b66dad"


class Address(NamedTuple):
    email: str
    verified: bool


def addresses_in(account: SocialAccount) -> list[Address]:
    """Her mailbox comes first. allauth itself reads only the userinfo, which can say less than the ID token."""
    userinfo, token = account.extra_data.get("userinfo", {}), account.extra_data.get("id_token", {})
    found = [
        Address(_email(claims.get("email")), _is_true(claims.get("email_verified")))
        for claims in (userinfo, token)
    ]
    if any(
        app["provider_id"] == account.provider and app["settings"]["entra"]
        for app in settings.SIGN_IN_PROVIDERS
    ):
        found += _entra_addresses(token)
    verified = {address.email for address in found if address.verified}
    emails = dict.fromkeys(address.email for address in found if address.email)
    return [Address(email, email in verified) for email in emails]


def _entra_addresses(token: Claims) -> list[Address]:
    """Entra sends no `email_verified`, and its `email` is free text that may be missing.

    A member's sign-in name is given by an administrator, at a domain that the tenant has proved it owns, so that
    name is believed. Any other mailbox is believed only with the optional claim `xms_edov`.
    """
    mailbox, name = _email(token.get("email")), _email(token.get("preferred_username"))
    if "#ext#" in name:  # A name that Entra made up for a guest.
        name = ""
    return [Address(mailbox, _is_true(token.get("xms_edov"))), Address(name, _is_member(token))]


def _is_member(token: Claims) -> bool:
    """A guest's names come from the directory that `idp` names, which the school does not control."""
    tenant = token.get("tid")
    if not tenant or tenant == _PERSONAL_TENANT or _is_true(token.get("acct")):
        return False
    return token.get("idp") in (None, token.get("iss"), f"https://sts.windows.net/{tenant}/")


def _email(claim: object) -> str:
    try:
        validate_email(str(claim))
    except ValidationError:
        return ""
    return str(claim).lower()


def _is_true(claim: object) -> bool:
    """Providers send these as JSON's true, as 1, or as the text of either."""
    return str(claim).lower() in ("true", "1")
