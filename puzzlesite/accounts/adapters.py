"""Who may sign up, by password or through a provider."""

from allauth.account.adapter import DefaultAccountAdapter
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.text import get_text_list
from django.utils.translation import gettext


def _allowed(email: str) -> bool:
    return not settings.SIGNUP_DOMAINS or email.rpartition("@")[2].lower() in settings.SIGNUP_DOMAINS


class PasswordAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.SIGNUP_OPEN)

    def clean_email(self, email: str) -> str:
        if not _allowed(email):
            endings = get_text_list([f"@{domain}" for domain in settings.SIGNUP_DOMAINS])
            raise ValidationError(
                gettext("Use your school address, ending in {endings}.").format(endings=endings)
            )
        return email


class ProviderAdapter(DefaultSocialAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return bool(settings.SIGNUP_OPEN) and _allowed(sociallogin.user.email or "")
