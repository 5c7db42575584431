"""Two sign-ups for one address, before either is confirmed.

Whoever presses the link in the mail cannot tell whose sign-up she confirms, and it may be a stranger's. So neither
way of signing in is kept, and the link leads her to choose a password.
"""

from allauth.account.adapter import get_adapter
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from allauth.socialaccount.models import SocialAccount

from puzzlesite.accounts.models import Teacher


def note_second_sign_up(email: str, password: str) -> None:
    """The same password again is only a second press of the button. An account that has been used is left alone."""
    never_opened = Teacher.objects.filter(last_login=None, is_staff=False, is_superuser=False)
    teacher = never_opened.filter(email=email.lower(), emailaddress__verified=False).first()
    if teacher and not teacher.check_password(password):
        teacher.set_unusable_password()
        teacher.save(update_fields=["password"])
        SocialAccount.objects.filter(user=teacher).delete()


def has_no_way_in(teacher: Teacher) -> bool:
    return not teacher.has_usable_password() and not SocialAccount.objects.filter(user=teacher).exists()


def page_to_choose_password(teacher: Teacher) -> str:
    key = f"{user_pk_to_url_str(teacher)}-{default_token_generator.make_token(teacher)}"
    return str(get_adapter().get_reset_password_from_key_url(key))
