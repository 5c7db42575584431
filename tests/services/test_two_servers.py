"""Two web machines on one PostgreSQL and one Redis."""

import time
from concurrent.futures import ThreadPoolExecutor

from puzzlesite.web.counting import WINDOW
from tests.programs import Redis
from tests.screens import HTMX, Stream, Table
from tests.servers import Site, Visitor, new_postgresql_database

LIMIT = 12


def test_two_servers_behave_as_one(postgresql, tmp_path_factory):
    with Redis() as redis:
        shared = {
            "DATABASE_URL": new_postgresql_database(),
            "REDIS_URL": redis.url,
            "PUZZLESITE_SECRET_KEY": "the same on every machine " * 3,
            "PUZZLESITE_RATE_LIMIT": str(LIMIT),
        }
        with (
            Site(tmp_path_factory.mktemp("east"), **shared, PUZZLESITE_PROCESSES="1") as east,
            Site(tmp_path_factory.mktemp("west"), **shared) as west,
        ):
            at_east, at_west = Visitor(east).sign_up("teacher@example.org"), Visitor(west)
            at_west.cookies.update(at_east.cookies)
            assert at_west.get("/sets/").url.endswith("/sets/")

            table = Table(at_east)
            screen = table.join(west)
            with Stream(west, screen) as stream, ThreadPoolExecutor() as threads:
                before = stream.revision()
                same_press = {"action": "next", "position": "1.0"}
                presses = [
                    threads.submit(desk.post, table.game + "press/", same_press, headers=HTMX)
                    for desk in (at_east, at_west)
                ]
                assert [press.result().status_code for press in presses] == [200, 200]
                assert stream.revision_after(before) == before + 1
                table.called = 1
                table.next_call()
                assert stream.revision_after(before + 1) == before + 2
            assert "Call 2" in Visitor(west).get(screen + "now/").text

            assert allowed_in_one_minute(east, west) == LIMIT
            assert redis.client.keys("*count*")
            assert not redis.client.keys("*127.0.0.1*")


def allowed_in_one_minute(*sites):
    """Tries again if the minute ends meanwhile, because the counts then start afresh."""
    for attempt in range(3):
        account = Visitor(sites[0]).sign_up(f"printer{attempt}@example.org")
        minute, address = time.time() // WINDOW, "/numbersearch/print/"
        statuses = [account.get(site.url + address).status_code for site in sites * LIMIT]
        if time.time() // WINDOW == minute:
            assert set(statuses) == {200, 429}
            return statuses.count(200)
    return None
