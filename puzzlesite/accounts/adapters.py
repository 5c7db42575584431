"""Where allauth asks this site: who may sign up, whose account a sign-in opens, and how mail is sent."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthError, AuthProcess, Provider
from django.conf import settings
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext

from puzzlesite.accounts import connecting, contested, domains, mail, provider_failures
from puzzlesite.accounts.claims import addresses_in
from puzzlesite.web.requests import Request


class PasswordAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: Request) -> bool:
        return bool(settings.SIGNUP_OPEN)

    def clean_email(self, email: str) -> str:
        # An operator can add a teacher from any domain, and she too may forget her password.
        if not domains.allows(email) and self.request.path != reverse("account_reset_password"):
            raise ValidationError(
                gettext("Use your school address, ending in {endings}.").format(endings=domains.endings())
            )
        return email

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        with mail.explaining_failure(self.request):
            super().send_mail(template_prefix, email, context)

    def send_account_already_exists_mail(self, email: str) -> None:
        contested.note_second_sign_up(email, self.request.POST.get("password1", ""))
        if not mail.sent_lately(email):
            super().send_account_already_exists_mail(email)
            mail.note_sent(email)

    def send_confirmation_mail(self, request: Request, emailconfirmation: Any, signup: bool) -> None:
        address = emailconfirmation.email_address
        if mail.sent_lately(address.email):
            return
        try:
            super().send_confirmation_mail(request, emailconfirmation, signup)
        except mail.NotSent:
            # What this request made is taken back, or her next try would be told that the address is in use.
            if signup:
                address.user.delete()
            elif "action_add" in request.POST and not address.primary:
                address.delete()
            raise
        mail.note_sent(address.email)

    def get_email_verification_redirect_url(self, email_address: EmailAddress) -> str:
        teacher = email_address.user
        if not teacher.last_login and contested.has_no_way_in(teacher):
            return contested.page_to_choose_password(teacher)
        return str(super().get_email_verification_redirect_url(email_address))


class ProviderAdapter(DefaultSocialAccountAdapter):
    def pre_social_login(self, request: Request, sociallogin: SocialLogin) -> None:
        addresses = addresses_in(sociallogin.account)
        if not sociallogin.is_existing and sociallogin.state.get("process") != AuthProcess.CONNECT:
            connecting.find_her_account(request, sociallogin, addresses)
        if sociallogin.is_existing:
            connecting.confirm_address(sociallogin.user, addresses)
        else:
            domains.choose_address(sociallogin, addresses)

    def is_open_for_signup(self, request: Request, sociallogin: SocialLogin) -> bool:
        # With no address at all from the provider, she is asked for one, and `clean_email` checks it.
        if (
            settings.SIGNUP_OPEN
            and not sociallogin.user.email
            and (addresses := addresses_in(sociallogin.account))
        ):
            raise ImmediateHttpResponse(domains.refusal_page(request, sociallogin, addresses[0].email))
        return bool(settings.SIGNUP_OPEN)

    def on_authentication_error(
        self,
        request: Request,
        provider: Provider,
        error: str | None = None,
        exception: Exception | None = None,
        extra_context: dict[str, Any] | None = None,
    ) -> None:
        if error != AuthError.CANCELLED:
            state = (extra_context or {}).get("state")
            raise ImmediateHttpResponse(provider_failures.explain(request, provider, exception, state))
