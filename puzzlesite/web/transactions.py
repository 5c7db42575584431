"""Transactions that never wait for a plan or a large deal. On SQLite, every other writer would wait too."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.db import transaction

from generators.refusal import Refusal
from generators.slow_work import run_slowly, running_with

P = ParamSpec("P")
T = TypeVar("T")

# Each try finds one more piece of slow work. After this many, whatever is left is done under the lock.
_TRIES = 8

_is_trying = ContextVar("is_trying", default=False)


class _NotReady(BaseException):
    """Not an Exception, so that no code on the way out takes it for a fault."""


def atomically(save: Callable[P, T]) -> Callable[P, T]:
    """Like `transaction.atomic`. But if `save` meets slow work, that is done outside, and `save` begins again.

    So `save` must read afresh whatever it changes, and do nothing that a rollback cannot undo.
    """

    @wraps(save)
    def saving(*args: P.args, **kwargs: P.kwargs) -> T:
        return _until_done(lambda: save(*args, **kwargs))

    return saving


def _until_done(save: Callable[[], T]) -> T:
    outcomes: dict[tuple[Any, ...], Any] = {}

    def only_if_ready(*call: Any) -> Any:
        if call not in outcomes:
            raise _NotReady(*call)
        if isinstance(outcomes[call], Refusal):
            raise outcomes[call]
        return outcomes[call]

    if _is_trying.get():
        return transaction.atomic(save)()
    for _ in range(_TRIES):
        token = _is_trying.set(True)
        try:
            with running_with(only_if_ready), transaction.atomic():
                return save()
        except _NotReady as missing:
            call = missing.args
        finally:
            _is_trying.reset(token)
        try:
            outcomes[call] = run_slowly(*call)
        except Refusal as refusal:
            outcomes[call] = refusal
    return transaction.atomic(save)()
