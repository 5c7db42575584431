from django.http import HttpRequest

from puzzlesite.accounts.models import Teacher


def signed_in(request: HttpRequest) -> Teacher | None:
    return request.user if isinstance(request.user, Teacher) else None


def teacher_of(request: HttpRequest) -> Teacher:
    """For views behind `login_required`."""
    assert isinstance(request.user, Teacher)
    return request.user
