import gzip
import sqlite3
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from generators.bingo import Recipe, call_order, deal
from tests import pdfs
from tests.puzzlesite.test_pictures import photo
from tests.servers import Site, Visitor, manage

RELEASE_1 = Path(__file__).parent.parent / "stored/backup-1.sqlite3.gz"
SIGN_IN = {"login": "teacher@example.org", "password": "seven green bottles"}
MEANWHILE = "Meanwhile"


def succeeds(*arguments, **settings):
    done = manage(*arguments, **settings)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def save_a_set(teacher, name, **chosen):
    return teacher.post(teacher.draw(**chosen) + "save/", {"name": name, "class_name": "3B"}).url


def everything(site):
    teacher = Visitor(site)
    teacher.post("/accounts/login/", SIGN_IN)
    return teacher, teacher.get("/accounts/export/").json()["items"]


def restore_while_saving(teacher, backup, **database):
    """Gives the names of the sets that she was told were saved, and of those in the safety copy."""
    address, done, told = teacher.draw() + "save/", threading.Event(), set()

    def keep_saving():
        while not done.wait(0.05):
            name = f"{MEANWHILE} {uuid.uuid4().hex}"
            reply = teacher.post(address, {"name": name}, allow_redirects=False)
            # Afterwards her link, her account or her session may be gone.
            assert reply.status_code in (302, 404, 422) or "signed out just now" in reply.text, reply.text
            if reply.headers.get("Location", "").startswith("/sets/"):
                told.add(name)

    with ThreadPoolExecutor() as threads:
        savers = [threads.submit(keep_saving) for _ in range(2)]
        try:
            said = succeeds(teacher.site.folder, "restore", backup, **database)
        finally:
            done.set()
    assert [saver.exception() for saver in savers] == [None, None]
    (safety_copy,) = teacher.site.folder.glob("before-restore-*")
    assert str(safety_copy) in said
    with closing(sqlite3.connect(safety_copy)) as file:
        return told, {name for (name,) in file.execute("SELECT name FROM saved_saved")}


def test_data_moves_between_busy_sqlite_and_postgresql_sites_and_no_save_is_lost(postgresql, tmp_path):
    folders = [tmp_path / name for name in ("laptop", "district")]
    for folder in folders:
        folder.mkdir()
    database = {"DATABASE_URL": postgresql.new_database()}
    with Site(folders[0], PUZZLESITE_PROCESSES="1") as laptop, Site(folders[1], **database) as district:
        teacher, done = Visitor(laptop).sign_up(SIGN_IN["login"]), threading.Event()
        line = teacher.post("/pictures/", files={"picture": ("pet.jpg", photo())}).text
        address = save_a_set(teacher, "First", numbers="", grid=3, words="\n".join([line, *"abcdefg"]))
        teacher.post(address + "names/", {"names": "Zoë"})
        teacher.post(address + "call/")
        saver = threading.Thread(
            target=lambda: [done.wait(0.02) or save_a_set(teacher, "More") for _ in range(100)]
        )
        saver.start()
        succeeds(folders[0], "backup", tmp_path / "first")
        done.set()
        saver.join()
        assert (tmp_path / "first").stat().st_mode & 0o077 == 0

        # The backup gives her id to another teacher, who must not get a save that was waiting.
        replaced = Visitor(district).sign_up("replaced@example.org")
        told, safe = restore_while_saving(replaced, tmp_path / "first", **database)
        assert set() < told <= safe
        moved, items = everything(district)
        assert items[0]["pupils"] == ["Zoë"]
        assert pdfs.pages(moved.get(urlsplit(address).path + "cards.pdf").content)[0].images
        assert items == everything(laptop)[1][: len(items)]

        Visitor(district).sign_up("colleague@example.org")  # New rows do not collide with restored ones.
        save_a_set(moved, "After the move")
        succeeds(folders[1], "backup", tmp_path / "second", **database)
        told, safe = restore_while_saving(teacher, tmp_path / "second")
        items = everything(laptop)[1]
        assert set() < told <= safe | {item["name"] for item in items}
        # A save that was waiting goes to her restored account, even if she is then told that she was signed out.
        assert [item for item in items if not item["name"].startswith(MEANWHILE)] == everything(district)[1]


@pytest.mark.parametrize("way", ["as the database", "restored"])
def test_what_release_1_stored_opens_and_deals_the_same_cards(tmp_path, way):
    file = tmp_path / ("puzzlesite.sqlite3" if way == "as the database" else "backup")
    file.write_bytes(gzip.decompress(RELEASE_1.read_bytes()))
    if way == "restored":
        succeeds(tmp_path, "restore", file)
    with Site(tmp_path) as site:
        teacher, (bingo, search) = everything(site)
        assert (bingo["pupils"], bingo["games"][0]["called"], search["name"]) == (["Zoë", "Sam"], 7, "Sevens")
        content = teacher.get("/b/dwq5dbgrrq8t/cards.pdf").content
    recipe = Recipe(
        seed="tide",
        entries=tuple("crab eel ray cod seal orca krill tuna clam café".split()),
        grid=3,
        cards=4,
        version=1,
    )
    assert pdfs.cards_in(content)[0].rows == [
        ["café", "crab", "cod"],
        ["seal", "FREE", "eel"],
        ["clam", "orca", "krill"],
    ]
    assert pdfs.calls_in(content) == list(call_order(recipe))
    kept = [
        tuple(None if place is None else recipe.entries[place] for place in card) for card in bingo["cards"]
    ]
    assert kept == [card.squares for card in deal(recipe)]


def test_a_file_that_cannot_be_restored_is_one_line(tmp_path):
    whole = gzip.decompress(RELEASE_1.read_bytes())
    for name, content in [("text", b"hello"), ("cut", whole[: len(whole) // 2]), ("newer", whole)]:
        (tmp_path / name).write_bytes(content)
    with closing(sqlite3.connect(tmp_path / "newer")) as file, file:
        file.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('bingo', '9999_later', '2099-01-01')"
        )
    for name, message in [
        ("text", "not a whole"),
        ("cut", "not a whole"),
        ("newer", "newer"),
        ("gone", "No such"),
    ]:
        done = manage(tmp_path, "restore", tmp_path / name)
        assert (done.returncode, done.stderr.count("\n"), message in done.stderr) == (1, 1, True)


def test_an_empty_site_never_overwrites_a_backup(tmp_path):
    (tmp_path / "good").write_text("last night's")
    done = manage(tmp_path / "typo", "backup", tmp_path / "good")
    assert (done.returncode, "no data" in done.stderr, (tmp_path / "good").read_text()) == (
        1,
        True,
        "last night's",
    )
