"""Pupils' screens by the hundred, against a site of its own on loopback with the SQLite default.

A screen here is a pair of bare connections that asks what the page's script would, so the cores are left to the site.
"""

import asyncio
import json
import random
import re
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from benchmarks.report import heading, ms, row, verdict
from benchmarks.sites import RELEASED, TODAY, Desk, cpu_seconds, p95, running

GAMES, IDLE_GAMES, PLAYERS, CALLS = 60, 10, 30, 10
SECONDS_A_CALL, SECONDS_IDLE = 6, 60
# As in player.js and page.js: how often a screen asks when nothing is pushed, with a stream and without.
PUPIL_RESTS, DESK_RESTS, PUPIL_POLLS, DESK_POLLS = 300, 4, 1.2, 0.7
# The screens open over the first of these times, and nothing is measured until the second has passed.
_JOINING, _SETTLING = 30, 40


class Connection:
    def __init__(self, site: Any) -> None:
        self._port = int(site.settings["PORT"])

    async def __aenter__(self) -> "Connection":
        self.reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def get(self, address: str) -> bytes:
        self._writer.write(f"GET {address} HTTP/1.1\r\nHost: localhost\r\nHX-Request: true\r\n\r\n".encode())
        length = re.search(rb"(?i)content-length: (\d+)", await self.reader.readuntil(b"\r\n\r\n"))
        return await self.reader.readexactly(int(length[1])) if length else b""


class Screen:
    """Notes when it first showed each call."""

    def __init__(self, site: Any, address: str) -> None:
        self._site, self._address = site, address
        self._is_desk = address.startswith("/games/")
        self._news, self._revision, self._seen = asyncio.Event(), 0, ""
        self.shown: dict[int, float] = {}

    async def follow(self) -> None:
        await asyncio.sleep(random.uniform(0, _JOINING))
        rests, polls = (DESK_RESTS, DESK_POLLS) if self._is_desk else (PUPIL_RESTS, PUPIL_POLLS)
        async with asyncio.TaskGroup() as tasks:
            if self._site.is_today:
                tasks.create_task(self._listen())
            while True:
                with suppress(OSError, asyncio.IncompleteReadError):
                    await self._keep_asking(rests if self._site.is_today else polls)
                await asyncio.sleep(polls)

    async def _keep_asking(self, every: float) -> None:
        async with Connection(self._site) as connection:
            while True:
                self._news.clear()
                await self._ask(connection)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), every)

    async def _ask(self, connection: Connection) -> None:
        route = "now" if not self._is_desk else "sync" if self._site.is_today else "stage"
        body = await connection.get(f"{self._address}{route}/?{self._seen}")
        if tag := re.match(rb'{"tag": "((\d+)[\d.]+)"', body):
            kit = re.search(rb'"kit": {"tag": "([^"]+)"', body)
            self._kit: str = kit[1].decode() if kit else self._kit
            self._revision, self._seen = int(tag[2]), f"seen={tag[1].decode()}&kit={self._kit}"
        else:
            self._show(body)

    def _show(self, html: bytes) -> None:
        if seen := re.search(rb'name="seen" value="((\d+)[^"]*)', html):
            self._revision, self._seen = int(seen[2]), f"seen={seen[1].decode()}"
            for call in re.findall(rb"Call (\d+)", html):
                self.shown.setdefault(int(call), time.monotonic())

    async def _listen(self) -> None:
        async with Connection(self._site) as stream:
            await stream.get(self._address + "events/")
            while True:
                event = await stream.reader.readuntil(b"\n\n")
                data = json.loads(event.partition(b"data: ")[2])
                if b"event: news" in event:
                    self._show(data.encode())
                elif data != self._revision:
                    self._news.set()


class Classroom:
    def __init__(self, site: Any, number: int) -> None:
        self._desk = Desk(site, number)
        self.pupils = [Screen(site, self._desk.table.join()) for _ in range(PLAYERS)]
        self.screens = [*self.pupils, Screen(site, self._desk.table.game)]
        self._pressed: dict[int, float] = {}

    def call(self, until: float) -> None:
        """Each teacher keeps her own time, so some presses coincide."""
        due = time.monotonic() + random.uniform(0, SECONDS_A_CALL)
        with suppress(OSError):  # A site that no longer answers has lost the rest.
            for call in range(1, CALLS + 1):
                time.sleep(max(0, due - time.monotonic()))
                if time.monotonic() > until:
                    return
                self._pressed[call] = time.monotonic()
                self._desk.next_call()
                due += SECONDS_A_CALL + random.uniform(-0.5, 0.5)

    def delays(self) -> list[float]:
        """From the start of the teacher's request until the pupil's screen has the call."""
        return [
            1000 * (at - self._pressed[call]) for pupil in self.pupils for call, at in pupil.shown.items()
        ]


async def with_screens(rooms: list[Classroom], work: Any) -> Any:
    following = [asyncio.create_task(screen.follow()) for room in rooms for screen in room.screens]
    await asyncio.sleep(_SETTLING)
    result = await asyncio.to_thread(work)
    for task in following:
        task.cancel()
    return result


def measure(which: str) -> tuple[float, list[float]]:
    """The share of a core that idle screens take, and each call's delay at each screen when all the games run."""
    with running(which) as site, ThreadPoolExecutor(GAMES) as threads:
        rooms = [Classroom(site, number) for number in range(GAMES)]

        def idle() -> float:
            before = cpu_seconds(site.process.pid)
            time.sleep(SECONDS_IDLE)
            return (cpu_seconds(site.process.pid) - before) / SECONDS_IDLE

        def play() -> None:
            until = time.monotonic() + (CALLS + 2) * SECONDS_A_CALL
            list(threads.map(lambda room: room.call(until), rooms))
            time.sleep(SECONDS_A_CALL)

        async def both() -> float:
            share: float = await with_screens(rooms[:IDLE_GAMES], idle)
            await with_screens(rooms, play)
            return share

        return asyncio.run(both()), [delay for room in rooms for delay in room.delays()]


def main() -> None:
    import resource

    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    random.seed(0)
    sites = sys.argv[1:] or [TODAY, RELEASED]
    shares, delays = zip(*map(measure, sites), strict=True)
    lost = [GAMES * PLAYERS * CALLS - len(each) for each in delays]
    heading("Pupils' screens", *sites, "Target")
    idle = f"{IDLE_GAMES * PLAYERS} idle, and their {IDLE_GAMES} desks: share of a core"
    row(idle, *(f"{share:.1%}" for share in shares), verdict("5%", shares[0] < 0.05))
    row(
        f"{GAMES} games of {PLAYERS}: calls never shown", *(f"{n:,}" for n in lost), verdict("0", not lost[0])
    )
    row("  Press to screen, p50", *(ms(statistics.median(each)) for each in delays))
    row("  p95", *(ms(p95(each)) for each in delays), verdict("300 ms", p95(delays[0]) <= 300))
    row("  Slowest", *(ms(max(each)) for each in delays))
    sys.exit(bool(lost[0]))


if __name__ == "__main__":
    main()
