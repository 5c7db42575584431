"""Keeping new accounts to the school's own domains."""

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.text import get_text_list
from django.utils.translation import gettext

from puzzlesite.accounts.claims import Address
from puzzlesite.web.requests import Request


def allows(email: str) -> bool:
    return not settings.SIGNUP_DOMAINS or email.rpartition("@")[2].lower() in settings.SIGNUP_DOMAINS


def endings() -> str:
    return str(get_text_list([f"@{domain}" for domain in settings.SIGNUP_DOMAINS], gettext("or")))


def choose_address(sociallogin: SocialLogin, addresses: list[Address]) -> None:
    """Gives a new account the first of the provider's addresses that is allowed, or none."""
    allowed = [address for address in addresses if allows(address.email)]
    if settings.SIGNUP_DOMAINS:  # One that is verified proves the domain, and saves her a confirmation.
        allowed.sort(key=lambda address: not address.verified)
    sociallogin.user.email = allowed[0].email if allowed else ""
    sociallogin.email_addresses = [
        EmailAddress(email=email, verified=verified, primary=True) for email, verified in allowed[:1]
    ]


def refusal_page(request: Request, sociallogin: SocialLogin, email: str) -> HttpResponse:
    context = {
        "email": email,
        "endings": endings(),
        "provider": sociallogin.provider,
        "next": sociallogin.state.get("next", ""),
    }
    return render(request, "accounts/wrong_domain.html", context, status=403)
