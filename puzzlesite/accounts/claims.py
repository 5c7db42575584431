"""The email addresses in what a provider says about a teacher, and which of them it vouches for."""

from typing import Any, NamedTuple

from allauth.socialaccount.models import SocialLogin
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

Claims = dict[str, Any]

# The tenant of every personal Microsoft account. No school's administrator stands behind its names.
_PERSONAL_TENANT = "9188040d-6c67-4c5b-b112-36a304b66dad"


class Address(NamedTuple):
    email: str
    verified: bool


def addresses_in(sociallogin: SocialLogin) -> list[Address]:
    """Her mailbox comes first. allauth itself reads only the userinfo, which can say less than the ID token."""
    answer = sociallogin.account.extra_data
    userinfo, token = answer.get("userinfo", {}), answer.get("id_token", {})
    found = [
        Address(_email(claims.get("email")), _is_true(claims.get("email_verified")))
        for claims in (userinfo, token)
    ]
    if sociallogin.provider.app.settings.get("entra"):
        found += _entra_addresses(token)
    verified = {address.email for address in found if address.verified}
    emails = dict.fromkeys(address.email for address in found if address.email)
    return [Address(email, email in verified) for email in emails]


def domain_of(email: str) -> str:
    return email.rpartition("@")[2].lower()


def _entra_addresses(token: Claims) -> list[Address]:
    """Entra sends no `email_verified`, and its `email` is free text that may be missing.

    A member's sign-in name can only be at a domain that the tenant has proved it owns, so that name is believed,
    and so is a mailbox at the same domain. The optional claim `xms_edov` settles the mailbox either way.
    """
    mailbox, name = _email(token.get("email")), _email(token.get("preferred_username"))
    if "#ext#" in name:  # A name that Entra made up for a guest.
        name = ""
    member = _is_member(token)
    same_domain = member and domain_of(mailbox) == domain_of(name)
    return [Address(mailbox, _is_true(token.get("xms_edov", same_domain))), Address(name, member)]


def _is_member(token: Claims) -> bool:
    """A guest's names come from the directory that `idp` names, which the school does not control."""
    tenant = token.get("tid")
    if not tenant or tenant == _PERSONAL_TENANT or _is_true(token.get("acct")):
        return False
    return tenant in token.get("idp", tenant)


def _email(claim: object) -> str:
    try:
        validate_email(str(claim))
    except ValidationError:
        return ""
    return str(claim).lower()


def _is_true(claim: object) -> bool:
    """Providers send these as JSON's true, as 1, or as the text of either."""
    return str(claim).lower() in ("true", "1")
