"""How long Next call takes while another teacher asks for the slowest things that the site does. Needs Redis."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from typing import Any

import requests

from benchmarks.big_account import big_account
from benchmarks.made_up_lists import longest_list
from benchmarks.report import heading, ms, row, verdict
from benchmarks.sites import RELEASED, TODAY, p95, running, timing_next_call
from tests.programs import Redis
from tests.screens import HTMX, Table
from tests.servers import Visitor

SECONDS = 15
TOGETHER = {
    "numbers": "",
    "words": "\n".join(f"word{number}" for number in range(300)),
    "free": "on",
    "ending": "together",
    "cards": 2000,
}
# Each case prepares, and returns what the other teacher then does over and over, given how often she has so far.
Job = Callable[[int], object]


def alone(teacher: Any) -> Job:
    return lambda _: time.sleep(1)


def typing(teacher: Any) -> Job:
    """Each key leaves the last preview unfinished, and she is looking at the last card."""

    def type_a_letter(number: int) -> None:
        form = TOGETHER | {"words": f"{TOGETHER['words']}\nnew{number}", "seed": "typing", "page": 2000}
        start = time.monotonic()
        with suppress(requests.Timeout):
            teacher.post("/bingo/", form, headers=HTMX, timeout=0.4).raise_for_status()
        time.sleep(max(0, start + 0.4 - time.monotonic()))

    return type_a_letter


def planning(teacher: Any) -> Job:
    table = Table(teacher, **TOGETHER | {"ending": "natural"})
    return lambda number: table.press("plan", one_winner="on", target=20 + number % 200)


def loading(teacher: Any) -> Job:
    files = [big_account(seed=str(n), version=2 if teacher.site.is_today else 1) for n in range(4)]

    def load(number: int) -> None:
        page = teacher.post("/accounts/load/", files={"file": files[number % len(files)]}, timeout=300)
        assert "Loaded" in page.text

    return load


def downloading(teacher: Any) -> Job:
    def download(seed: str) -> None:
        assert teacher.get(teacher.draw(seed=seed, cards=200) + "cards.pdf").content.startswith(b"%PDF")

    def eight_at_once(number: int) -> None:
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(download, (f"{number}-{each}" for each in range(8))))

    return eight_at_once


def printing_chinese(teacher: Any) -> Job:
    def download(number: int) -> None:
        words = "\n".join(f"{entry}\t{clue}" for entry, clue in longest_list("Chinese", number))
        link = teacher.draw(numbers="", words=words, caller_sheet="on")
        assert teacher.get(link + "cards.pdf", timeout=300).content.startswith(b"%PDF")

    return download


CASES: dict[str, Callable[[Any], Job]] = {
    "Nothing": alone,
    "Typing in 2,000 cards that win together": typing,
    "Planning a game of 2,000 cards": planning,
    "Loading account files of 500 sets": loading,
    "Eight downloads, with Redis and no worker": downloading,
    "PDFs of 1,000 long Chinese entries": printing_chinese,
}


def measure(which: str, case: Callable[[Any], Job]) -> list[float]:
    with (
        Redis() if case is downloading else nullcontext() as redis,
        running(which, REDIS_URL=redis.url if redis else "", PUZZLESITE_RATE_LIMIT="100000") as site,
    ):
        job, number = case(Visitor(site).sign_up("neighbour@example.org")), 0
        with timing_next_call(site) as times:
            end = time.monotonic() + SECONDS
            while time.monotonic() < end:
                job(number)
                number += 1
    return times


def main() -> None:
    sites = sys.argv[1:] or [TODAY, RELEASED]
    heading("Next call, p95 (slowest), beside", *sites, "Target")
    for name, case in CASES.items():
        results = [measure(which, case) for which in sites]
        cells = [f"{ms(p95(times))} ({max(times):,.0f})" for times in results]
        row(name, *cells, verdict("150 ms", p95(results[0]) <= 150))


if __name__ == "__main__":
    main()
