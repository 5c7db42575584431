"""Reaching the memory of `serve`'s front process from a request that one of its helpers is answering."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from generators.slow_work import Runner, in_place

T = TypeVar("T")

_messenger: ContextVar[Runner] = ContextVar("messenger", default=in_place)


def at_front(work: Callable[..., T], *arguments: Any) -> T:
    """Calls a module's function there. It must be quick, and must not raise."""
    result: T = _messenger.get()(work, *arguments)
    return result


@contextmanager
def sending_errands_with(messenger: Runner) -> Iterator[None]:
    token = _messenger.set(messenger)
    try:
        yield
    finally:
        _messenger.reset(token)
