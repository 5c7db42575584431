"""A helper process. Each of its threads takes jobs from the front process over a pipe of its own."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from puzzlesite.web.errands import sending_errands_with


class Call(NamedTuple):
    """Sent to a helper, it is a job. Sent back in the middle of one, it is an errand for the front process."""

    work: Callable[..., Any]
    arguments: tuple[Any, ...]


class Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None


def main(prepare: Callable[[], None], pipes: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and the front one decides.
    threading.Thread(target=_work, args=[prepare, pipes], daemon=True).start()
    front = parent_process()
    assert front
    front.join()
    os._exit(0)


def _work(prepare: Callable[[], None], pipes: list[Connection]) -> None:
    threading.excepthook = _start_afresh
    prepare()
    if sys.platform != "win32":
        # Games then come first when every core is busy. On Linux it is passed on to new threads. A site that is
        # already niced sinks no further, or other programs would starve its editors.
        os.nice(max(0, 10 - os.nice(0)))
    for pipe in pipes:
        threading.Thread(target=_take_jobs, args=[pipe], daemon=True).start()


def _start_afresh(fault: threading.ExceptHookArgs) -> None:
    """A lost thread would leave its job unanswered. A lost process is noticed, and replaced."""
    if not isinstance(fault.exc_value, EOFError | ConnectionError):  # The front process has ended.
        threading.__excepthook__(fault)
    os._exit(1)


def _take_jobs(pipe: Connection) -> None:
    with sending_errands_with(partial(_send_errand, pipe)):
        pipe.send(Outcome())  # Says that this thread is ready.
        while True:
            pipe.send(_outcome_of(pipe.recv()))


def _outcome_of(job: Call) -> Outcome:
    try:
        return Outcome(job.work(*job.arguments))
    except Exception as error:
        return Outcome(error=error)


def _send_errand(pipe: Connection, work: Callable[..., Any], *arguments: Any) -> Any:
    pipe.send(Call(work, arguments))
    return pipe.recv()
