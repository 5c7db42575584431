"""A real server whose disk fills, whose database is locked, or which is killed.

A limit on the size of one process's files stands in for a full disk or a quota.
"""

import os
import resource
import sqlite3
import subprocess
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from functools import partial

import psycopg
import pytest
import requests

from benchmarks.big_account import big_account
from puzzlesite.operations.faults import Fault, fault_behind
from tests.pages import parts_of, text_of
from tests.programs import until
from tests.puzzlesite.test_pictures import photo
from tests.screens import Table
from tests.servers import ROOT, Site, Visitor, environment

HTMX = {"HX-Request": "true"}
# Less than one page of the database.
NO_ROOM = (4000, resource.RLIM_INFINITY)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("faults"))
    site.file = site.folder / "puzzlesite.sqlite3"
    site.settings["DATABASE_URL"] = f"sqlite:///{site.file}?timeout=1"
    with site:
        yield site


@pytest.fixture
def teacher(server):
    email = f"{uuid.uuid4().hex}@example.org"
    visitor = Visitor(server).sign_up(email)
    visitor.email = email
    return visitor


@contextmanager
def database(server):
    with closing(sqlite3.connect(server.file, isolation_level=None, timeout=60)) as connection:
        yield connection


@contextmanager
def full_disk(server):
    server.log.write_text("")  # It has to fit too.
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, NO_ROOM)
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        for refusal in server.folder.glob(".*_full"):
            os.utime(refusal, (0, 0))  # As if a minute had passed.


def try_again(teacher, page):
    fields = {field["name"]: field["value"] for field in parts_of(page, "form input")}
    return teacher.post(page.url, fields)


def saved_names(teacher):
    return [item["name"] for item in teacher.get("/accounts/export/").json()["items"]]


def readable(server, words):
    stored = b"".join(path.read_bytes() for path in server.folder.glob("puzzlesite.sqlite3*"))
    return [word for word in words if word.encode() in stored]


def test_a_full_disk_is_named_and_what_she_typed_is_saved_once_there_is_room(server, teacher):
    link = teacher.draw()
    teacher.post(link + "save/", {"name": "Before"})
    game = teacher.post(link + "call/").url
    with full_disk(server):
        page = teacher.post(link + "save/", {"name": "During", "names": "Zoë\nSam"})
        press = teacher.post(game + "press/", {"action": "next", "position": "1.0"}, headers=HTMX)
        signing_in = Visitor(server).post(
            "/accounts/login/", {"login": teacher.email, "password": "seven green bottles"}
        )
        for reply in (page, press, signing_in):
            assert (reply.status_code, "disk is full" in reply.text) == (507, True)
        assert "seven green bottles" not in signing_in.text
        health = teacher.get("/healthz")
        assert (health.status_code, health.json()["database"]) == (503, "full")
        assert "Saved “During”" not in text_of(teacher.get("/sets/"))
        assert teacher.get(link + "cards.pdf").content.startswith(b"%PDF")
        assert saved_names(teacher) == ["Before"]
    assert f"MB free in {server.folder}" in server.log.read_text()
    assert "Zoë" in text_of(try_again(teacher, page))
    assert saved_names(teacher) == ["Before", "During"]
    assert teacher.get("/healthz").json()["status"] == "ok"


def test_an_upload_with_no_room_for_its_file_says_so_and_can_be_sent_again(server, teacher):
    upload = {"picture": ("pet.jpg", photo() + bytes(3_000_000))}
    with full_disk(server):
        for headers in (HTMX, {}):
            reply = teacher.post("/pictures/", files=upload, headers=headers)
            assert (reply.status_code, "disk is full" in reply.text) == (507, True)
        health = teacher.get("/healthz").json()
        assert (health["status"], health["temporary_files"]) == ("degraded", "full")
    assert teacher.post("/pictures/", files=upload).status_code == 200


@pytest.mark.parametrize(
    ("command", "words"), [("backup", "Cannot write"), ("restore", "Nothing was restored")]
)
def test_a_command_with_no_room_is_one_line_and_leaves_everything_as_it_was(
    server, teacher, tmp_path, command, words
):
    file = tmp_path / "site.backup"
    with database(server) as connection:
        connection.execute("VACUUM INTO ?", [str(file)])
    last_night = file.read_bytes()
    teacher.post(teacher.draw() + "save/", {"name": "Today"})
    done = subprocess.run(
        ["prlimit", "--fsize=100000", sys.executable, ROOT / "manage.py", command, file],
        env=environment(server.folder),
        capture_output=True,
        text=True,
        timeout=90,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert all(part in done.stderr for part in (words, "disk is full", "MB free"))
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], last_night)
    assert saved_names(teacher) == ["Today"]


def test_postgresql_running_out_of_room_is_told_from_its_other_errors(postgresql):
    with psycopg.connect(postgresql.new_database(), autocommit=True) as connection:
        for condition, fault in [("disk_full", Fault.DATABASE_FULL), ("unique_violation", None)]:
            with pytest.raises(psycopg.Error) as raised:
                connection.execute(f"DO $$ BEGIN RAISE {condition}; END $$")
            assert fault_behind(raised.value) is fault


def test_a_save_that_waits_too_long_for_the_lock_is_kept_for_another_try(server, teacher):
    link = teacher.draw()
    with database(server) as restore:
        restore.execute("BEGIN IMMEDIATE")
        page = teacher.post(link + "save/", {"name": "Patient"})
        assert (page.status_code, "too busy" in text_of(page)) == (503, True)
        assert teacher.get("/healthz").status_code == 200
    try_again(teacher, page)
    assert saved_names(teacher) == ["Patient"]


def test_a_press_waits_for_the_lock_as_long_as_a_save_does_and_no_longer(server, teacher):
    table = Table(teacher)
    press = partial(teacher.post, table.game + "press/", {"action": "next", "position": "1.0"}, headers=HTMX)
    with database(server) as restore, ThreadPoolExecutor() as threads:
        restore.execute("BEGIN IMMEDIATE")
        assert press().status_code == 503
        patient = threads.submit(press)
        assert not wait([patient], timeout=0.1).done
        restore.execute("ROLLBACK")
        assert patient.result().status_code == 200
        assert restore.execute("SELECT max(called) FROM games_game").fetchone() == (1,)


def test_a_deleted_account_cannot_be_read_in_the_file_or_its_log(server):
    words = ["leaver@example.org", "Telltale set", "Telltale class", "Telltale Pupil"]
    teacher = Visitor(server).sign_up(words[0])
    address = teacher.post(
        teacher.draw() + "save/", {"name": words[1], "class_name": words[2], "names": words[3]}
    ).url
    teacher.post(address + "call/")
    assert readable(server, words) == words
    assert "have been deleted" in text_of(teacher.post("/accounts/delete/", {"email": words[0]}))
    assert readable(server, words) == []


def test_a_request_to_a_quiet_site_clears_what_has_expired_and_stray_copies(server):
    session = "INSERT INTO django_session VALUES (?, ?, '2020-01-01')"
    server.__exit__()
    with database(server) as connection:
        connection.execute("PRAGMA secure_delete=OFF")  # As in some builds of SQLite, under earlier releases.
        connection.executemany(session, [("stray", "A stray copy " * 9000), ("old", "An expired session")])
        connection.execute("DELETE FROM django_session WHERE session_key = 'stray'")
    words = ["A stray copy", "An expired session"]
    server.__enter__()  # The first request after a start sets off a sweep.
    assert readable(server, words) == words
    for path in server.folder.glob("puzzlesite.sqlite3*"):
        os.utime(path, (0, 0))
    Visitor(server).get("/healthz")
    until(lambda: not readable(server, words))


def test_a_load_that_is_killed_leaves_whole_sets_and_a_second_try_adds_the_rest(server, teacher):
    upload = {"file": ("data.json", big_account(60))}
    with ThreadPoolExecutor() as threads, database(server) as connection:
        loading = threads.submit(teacher.post, "/accounts/load/", files=upload)
        until(lambda: connection.execute("SELECT 1 FROM saved_saved WHERE name = 'Set 0'").fetchall())
        connection.execute("BEGIN IMMEDIATE")  # Another writer gets in part of the way through.
        server.__exit__()
        assert isinstance(loading.exception(), requests.ConnectionError)
    server.__enter__()
    kept = len(saved_names(teacher))
    assert 0 < kept < 60
    assert f"{kept} already here" in text_of(teacher.post("/accounts/load/", files=upload))
    items = teacher.get("/accounts/export/").json()["items"]
    whole = [(i["name"], len(i["handouts"][0]["seats"]), len(i["finished_games"])) for i in items]
    assert whole == [(f"Set {number}", 30, 1) for number in range(60)]
