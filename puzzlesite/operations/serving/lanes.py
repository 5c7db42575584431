"""Where a request is answered: a game's in this process, and any other in the pool."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from generators.slow_work import running_with
from puzzlesite.operations.serving.answering import Answer, Question, answer
from puzzlesite.operations.serving.pool import THREADS, Pool
from puzzlesite.web.lanes import is_never_to_wait

GAME_THREADS = 12


class Lanes:
    def __init__(self, pool: Pool | None) -> None:
        """With no pool, the other requests have threads of their own in this process."""
        self._pool = pool
        self._games = ThreadPoolExecutor(GAME_THREADS)
        self._others = pool or ThreadPoolExecutor(THREADS)
        self._lock = threading.Lock()
        self._handed_over: dict[object, Future[Any]] = {}

    def start(self, question: Question) -> Future[Answer | None]:
        if is_never_to_wait(question.scope["path"]):
            return self._games.submit(self._answer_for_a_game if self._pool else answer, question)
        return self._others.submit(answer, question)

    def _answer_for_a_game(self, question: Question) -> Answer | None:
        with running_with(self._hand_over):
            return answer(question)

    def _hand_over(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """Has the pool make a plan or a large deal, once for all the screens that are waiting for it."""
        assert self._pool
        key = work, arguments
        with self._lock:
            if key not in self._handed_over:
                self._handed_over[key] = self._pool.submit(work, *arguments, first=True)
            future = self._handed_over[key]
        try:
            return future.result()
        finally:
            with self._lock:
                self._handed_over.pop(key, None)
