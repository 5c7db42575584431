from puzzlesite.accounts.models import Teacher
from puzzlesite.web.requests import Request


def signed_in(request: Request) -> Teacher | None:
    return request.user if isinstance(request.user, Teacher) else None


def teacher_of(request: Request) -> Teacher:
    """For views behind `login_required`."""
    assert isinstance(request.user, Teacher)
    return request.user
