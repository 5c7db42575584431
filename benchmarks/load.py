"""50 teachers at once for a minute, against a site of its own on loopback with the SQLite default."""

import random
import statistics
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.report import heading, ms, row, verdict
from benchmarks.sites import RELEASED, TODAY, p95, running, timing_next_call
from benchmarks.timing import OCEAN
from tests.servers import Visitor

USERS = 50
SECONDS = 60
MOST_LESSONS = 200
HTMX = {"HX-Request": "true"}


class Teacher:
    def __init__(self, site: Any, number: int) -> None:
        self.browser = Visitor(site).sign_up(f"teacher{number}@example.org")
        self.number, self.pauses = number, random.Random(number)
        self.times: defaultdict[str, list[float]] = defaultdict(list)
        self.statuses: Counter[int] = Counter()
        self.saved: list[str] = []

    def work(self, end: float) -> None:
        for lesson in range(MOST_LESSONS):
            if time.monotonic() < end:
                self._lesson(f"{self.number}-{lesson}")

    def lost_saves(self) -> int:
        kept = {item["name"] for item in self.browser.get("/accounts/export/").json()["items"]}
        return len(set(self.saved) - kept)

    def _lesson(self, name: str) -> None:
        form = {
            "words": "\n".join(OCEAN),
            "seed": name,
            "free": "on",
            "cards": self.pauses.choice([30, 30, 30, 200]),
        }
        for typed in range(3):
            self._do("preview", "POST", "/bingo/", form | {"title": name[:typed]}, headers=HTMX)
        naming = self._do("save", "POST", "/bingo/", form | {"action": "save"}).url
        kept = self._do("save", "POST", naming, {"name": name}).url
        self.saved.append(name)
        assert self._do("download", "GET", kept + "download/").content.startswith(b"%PDF")
        game = self._do("call", "POST", kept + "call/").url
        for call in range(4):
            self._do(
                "call", "POST", game + "press/", {"action": "next", "position": f"1.{call}"}, headers=HTMX
            )
            self._do("call", "GET", game + "stage/", headers=HTMX)

    def _do(self, kind: str, *request: Any, **options: Any) -> Any:
        time.sleep(self.pauses.uniform(0.2, 1.2))
        start = time.perf_counter()
        response = self.browser.request(*request, **options)
        self.times[kind].append(1000 * (time.perf_counter() - start))
        self.statuses[response.status_code] += 1
        return response


def measure(which: str) -> bool:
    """Whether anything failed."""
    with running(which) as site, ThreadPoolExecutor(USERS) as threads:
        teachers = list(threads.map(lambda number: Teacher(site, number), range(USERS)))
        with timing_next_call(site) as presses:
            end = time.monotonic() + SECONDS
            list(threads.map(lambda teacher: teacher.work(end), teachers))
        lost = sum(teacher.lost_saves() for teacher in teachers)
        # The log gives an error's type but not its words, and a locked database is an OperationalError.
        locked = site.log.read_text().count("OperationalError")
    heading(f"{which}: {USERS} teachers at once", "Requests", "p50", "p95", "Target")
    for kind in ("preview", "save", "call", "download"):
        times = [each for teacher in teachers for each in teacher.times[kind]]
        row(kind, len(times), ms(statistics.median(times)), ms(p95(times)))
    met = verdict("150 ms", p95(presses) <= 150)
    row("Next call, in another game", len(presses), ms(statistics.median(presses)), ms(p95(presses)), met)
    failed = sum(n for teacher in teachers for status, n in teacher.statuses.items() if status >= 400)
    saves = sum(len(teacher.saved) for teacher in teachers)
    print(f"  {failed} failed requests, {locked} locked databases, {lost} of {saves} saves lost")
    return bool(failed or locked or lost)


def main() -> None:
    failures = [measure(which) for which in sys.argv[1:] or [TODAY, RELEASED]]
    sys.exit(failures[0])


if __name__ == "__main__":
    main()
