"""A web process, a worker, Redis and PostgreSQL that share nothing but the last two."""

import os
import signal
import subprocess
import sys
import uuid
from contextlib import ExitStack, suppress

import psycopg

from tests.programs import Redis, until
from tests.servers import ROOT, Site, Visitor, environment, new_postgresql_database

HTMX = {"HX-Request": "true"}
# A build is over in under a second, so the database holds the worker at its first report of progress.
HOLD_THE_WORKER = """
    SELECT pg_advisory_lock(1);
    CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_advisory_xact_lock(1);
        RETURN NEW;
    END $$;
    CREATE TRIGGER hold BEFORE UPDATE OF pages_done ON printjobs_printjob FOR EACH ROW EXECUTE FUNCTION hold();
"""


class District(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.redis = self.enter_context(Redis())
        self.settings = {"DATABASE_URL": new_postgresql_database(), "REDIS_URL": self.redis.url}
        self.site = self.enter_context(Site(folder, **self.settings))
        self.database = self.enter_context(psycopg.connect(self.settings["DATABASE_URL"], autocommit=True))
        self.teacher = Visitor(self.site).sign_up("teacher@example.org")

    def start_worker(self):
        with (self.folder / "worker.log").open("a") as log:
            self.worker = subprocess.Popen(
                [sys.executable, ROOT / "manage.py", "worker", "--concurrency=1"],
                env=environment(self.folder / "another-machine", **self.settings),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.callback(self.worker.wait)
        self.callback(self.signal_worker, signal.SIGKILL)
        self.wait_for_worker()

    def wait_for_worker(self):
        until(lambda: any(client["cmd"] == "brpop" for client in self.redis.client.client_list()))

    def signal_worker(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.worker.pid, number)

    def new_link(self, cards=60):
        return self.teacher.draw(cards=cards, seed=uuid.uuid4().hex)

    def jobs(self, columns="state, built_by, attempts"):
        return self.database.execute(f"SELECT {columns} FROM printjobs_printjob ORDER BY deadline").fetchall()

    def watch(self, link):
        """Follows the progress page to its end, as htmx does, and returns the file."""
        self.teacher.get(link + "download/")
        until(lambda: self.teacher.get(link + "download/", headers=HTMX).status_code == 286)
        return self.teacher.get(link + "cards.pdf").content

    def interrupt_build(self, link, number):
        self.database.execute(HOLD_THE_WORKER)
        self.teacher.get(link + "download/")
        until(lambda: self.database.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
        assert self.jobs("state, built_by") == [("building", "worker")]
        self.signal_worker(number)
        self.database.execute("SELECT pg_advisory_unlock(1)")
