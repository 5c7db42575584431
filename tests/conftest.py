import gc
import itertools
import os
import shutil

import pytest
from django.db import connection
from hypothesis import settings

from tests.programs import postgresql_folder, shared_postgresql
from tests.servers import SHARED
from tests.services.district import District

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# `scripts/test quick` leaves out the tests that ask for one of these fixtures, are in these files, or are marked slow.
SLOW_FIXTURES = {"chromium", "other_browser", "postgresql", "catalogue"}
SLOW_FILES = {"test_serving.py", "test_fuzzing.py"}
# The tests that were given a database and never used it. `.ci/run` keeps this file for its run on PostgreSQL.
NO_QUERIES = SHARED / "no-queries.txt"

# At Python's default of 700 objects, looking for garbage is a good part of the work of a test of pages.
gc.set_threshold(50_000, 20, 100)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI everything is installed, so a skipped test is a test that silently stopped running."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


def pytest_xdist_auto_num_workers():
    """One more than there are cores, because the tests of servers spend much of their time waiting."""
    return min((os.cpu_count() or 1) + 1, 8)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if (
            SLOW_FIXTURES & set(item.fixturenames)
            or item.path.parent.name == "services"
            or item.path.name in SLOW_FILES
        ):
            item.add_marker("slow")
    # A second run, on PostgreSQL, need not repeat the tests that send a database nothing.
    if os.environ.get("TEST_POSTGRESQL"):
        idle = set(NO_QUERIES.read_text().splitlines() if NO_QUERIES.exists() else [])
        uses = [
            "site" in item.fixturenames or (_is_given_a_database(item) and item.nodeid not in idle)
            for item in items
        ]
        config.hook.pytest_deselected(
            items=[item for item, used in zip(items, uses, strict=True) if not used]
        )
        items[:] = itertools.compress(items, uses)


def pytest_collection_finish():
    gc.freeze()  # What has been imported stays, so the collector need not keep walking through it.


def _is_given_a_database(item):
    return "db" in item.fixturenames or bool(item.get_closest_marker("django_db"))


@pytest.fixture(autouse=True)
def _note_a_test_that_makes_no_query(request):
    if not _is_given_a_database(request.node):
        yield
        return
    request.getfixturevalue("db")  # Its own queries come before and after, and do not count.
    queried = False

    def notice(execute, *query):
        nonlocal queried
        queried = True
        return execute(*query)

    with connection.execute_wrapper(notice):
        yield
    if not queried:
        with NO_QUERIES.open("a") as file:
            file.write(request.node.nodeid + "\n")


@pytest.fixture
def postgresql():
    if not postgresql_folder():
        pytest.skip("service tests need PostgreSQL: apt-get install postgresql")
    return shared_postgresql()


@pytest.fixture
def district(postgresql, tmp_path):
    if not shutil.which("redis-server"):
        pytest.skip("worker tests need Redis: apt-get install redis-server")
    with District(tmp_path) as running:
        yield running
    for log in tmp_path.glob("*.log"):
        assert "hush-hush" not in log.read_text()
