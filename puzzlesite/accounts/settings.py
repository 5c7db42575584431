"""Settings for signing in and for mail. puzzlesite.settings takes them all."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from puzzlesite.operations import environment as env

_ENTRA = "https://login.microsoftonline.com"


def _provider(id: str, name: str, server: str) -> list[dict[str, Any]]:
    prefix = f"PUZZLESITE_{id.upper()}"
    if not (client_id := env.text(f"{prefix}_CLIENT_ID")):
        return []
    if not (secret := env.text(f"{prefix}_SECRET")):
        raise ImproperlyConfigured(f"{prefix}_CLIENT_ID is set, so {prefix}_SECRET must be too.")
    if not server.startswith(("https://", "http://")):
        needed = (
            "TENANT must be your tenant's ID" if id == "microsoft" else "URL must be the provider's address"
        )
        raise ImproperlyConfigured(f"{prefix}_CLIENT_ID is set, so {prefix}_{needed}.")
    options = {
        "server_url": server.rstrip("/"),  # allauth adds "/.well-known/…" to it.
        "oauth_pkce_enabled": True,
        "entra": id == "microsoft" or server.startswith(f"{_ENTRA}/"),  # See claims.py.
    }
    return [{"provider_id": id, "name": name, "client_id": client_id, "secret": secret, "settings": options}]


_TENANT = env.text("PUZZLESITE_MICROSOFT_TENANT").strip("/")
_MICROSOFT = env.url("PUZZLESITE_MICROSOFT_URL", "https", "http").rstrip("/") or _ENTRA
SIGN_IN_PROVIDERS = [
    *_provider("google", "Google", "https://accounts.google.com"),
    *_provider("microsoft", "Microsoft", _TENANT and f"{_MICROSOFT}/{_TENANT}/v2.0"),
    *_provider("oidc", env.text("PUZZLESITE_OIDC_NAME", "School account"), env.text("PUZZLESITE_OIDC_URL")),
]
SIGNUP_OPEN = env.switch("PUZZLESITE_SIGNUP", True)
SIGNUP_DOMAINS = [domain.lstrip("@").lower() for domain in env.items("PUZZLESITE_SIGNUP_DOMAINS")]

EMAIL_HOST = env.text("PUZZLESITE_MAIL_HOST")
EMAIL_PORT = env.whole_number("PUZZLESITE_MAIL_PORT", 587, 1, 65535)
EMAIL_HOST_USER = env.text("PUZZLESITE_MAIL_USER")
EMAIL_HOST_PASSWORD = env.text("PUZZLESITE_MAIL_PASSWORD")
EMAIL_USE_SSL = EMAIL_PORT == 465
EMAIL_USE_TLS = env.switch("PUZZLESITE_MAIL_TLS", True) and not EMAIL_USE_SSL
EMAIL_TIMEOUT = 10
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if EMAIL_HOST else 'dummy'}.EmailBackend"
DEFAULT_FROM_EMAIL = env.text("PUZZLESITE_MAIL_FROM", EMAIL_HOST_USER or "puzzlesite@localhost")

AUTH_USER_MODEL = "accounts.Teacher"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "saved:list"

ACCOUNT_ADAPTER = "puzzlesite.accounts.adapters.PasswordAdapter"
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*", "password2*"]
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Puzzlesite: "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# A limit to a domain means something only if the address is proved, and that takes mail.
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if EMAIL_HOST and SIGNUP_DOMAINS else "none"
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
# A whole school shares one address, so failures count against the account and address limits are generous.
ACCOUNT_RATE_LIMITS = {
    "login_failed": "5/5m/key",
    "login": "600/m/ip",
    "signup": "200/10m/ip",
    "reset_password": "200/10m/ip,5/m/key",
    "reset_password_from_key": "200/m/ip",
    "confirm_email": None,  # It counts mail that failed, too. mail.py counts only what was sent.
}
ACCOUNT_FORMS = {"reset_password": "puzzlesite.accounts.mail.ResetForm"}
SOCIALACCOUNT_ADAPTER = "puzzlesite.accounts.adapters.ProviderAdapter"
SOCIALACCOUNT_PROVIDERS = {
    "openid_connect": {
        "APPS": SIGN_IN_PROVIDERS,
        "provider_class": "puzzlesite.accounts.providers.SchoolProvider",
    }
}
