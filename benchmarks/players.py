"""10 games of 30 polling players for a minute, against a site of its own on loopback with the SQLite default."""

import http.client
import re
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from benchmarks.report import heading, row, verdict
from tests.servers import Site, Visitor

GAMES, PLAYERS, CALLS = 10, 30, 10
SECONDS_A_CALL = 6
POLL = 1.2  # As in play.html.


class Table:
    def __init__(self, site: Any, number: int) -> None:
        self.number, self.teacher, self.port = number, Visitor(site), urlsplit(site.url).port
        self.game = self.teacher.post(self.teacher.draw(seed=number) + "call/").url
        self._press("show-call")
        code = re.findall(r'id="join-code">(\w+)', self._press("open").text)[0]
        self.screens = [urlsplit(self._join(site, code).url).path for _ in range(PLAYERS)]
        self.pressed: dict[int, float] = {}

    def call(self) -> None:
        time.sleep(POLL + SECONDS_A_CALL * self.number / GAMES)
        for call in range(1, CALLS + 1):
            self.pressed[call] = time.monotonic()
            self._press("next", position=f"1.{call - 1}").raise_for_status()
            time.sleep(SECONDS_A_CALL * (call < CALLS))

    def watch(self, place: int) -> list[float]:
        """How long each call took to arrive. A bare connection, so that 300 of them leave the cores to the site."""
        connection, seen, delays = http.client.HTTPConnection("127.0.0.1", self.port, timeout=20), "", {}
        time.sleep(POLL * (place + self.number / GAMES) / PLAYERS)
        for _ in range(int((CALLS + 3) * SECONDS_A_CALL / POLL)):
            asked = time.monotonic()
            connection.request(
                "GET", f"{self.screens[place]}now/?seen={seen}", headers={"HX-Request": "true"}
            )
            response = connection.getresponse()
            if body := response.read().decode():
                seen = re.findall(r'name="seen" value="(\d+)', body)[0]
                for call in map(int, re.findall(r"Call (\d+)", body)):
                    delays[call] = time.monotonic() - self.pressed[call]
            if CALLS in delays:
                break
            time.sleep(max(0, asked + POLL - time.monotonic()))
        return list(delays.values())

    def _press(self, action: str, **data: str) -> Any:
        return self.teacher.post(
            self.game + "press/", {"action": action} | data, headers={"HX-Request": "true"}
        )

    @staticmethod
    def _join(site: Any, code: str) -> Any:
        with Visitor(site) as pupil:
            pupil.get("/join/")
            return pupil.post("/join/", {"code": code})


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        tables = [Table(site, number) for number in range(GAMES)]
        with ThreadPoolExecutor(GAMES * (PLAYERS + 1)) as threads:
            callers = [threads.submit(table.call) for table in tables]
            screens = [threads.submit(table.watch, place) for table in tables for place in range(PLAYERS)]
            delays = [delay for screen in screens for delay in screen.result()]
            for caller in callers:
                caller.result()
    cuts, expected = statistics.quantiles(delays, n=20), GAMES * PLAYERS * CALLS
    heading(f"{GAMES} games of {PLAYERS} screens", "p50", "Slowest", "Target")
    row(
        f"{len(delays):,} of {expected:,} calls arrived",
        f"{cuts[9]:.2f} s",
        f"{max(delays):.2f} s",
        verdict("2 s", max(delays) <= 2),
    )
    sys.exit(len(delays) < expected or max(delays) > 2)


if __name__ == "__main__":
    main()
