"""A database that release 1 wrote, beside what that release printed and showed from it. Neither is ever remade."""

import gzip
import html
import json
import sqlite3
from contextlib import closing

import pytest

from tests import pdfs
from tests.pages import parts_of, text_of, texts_of
from tests.puzzlesite.desks import desk_state
from tests.servers import ROOT, Site, Visitor

STORED = ROOT / "tests/stored"
SEEN = json.loads((STORED / "database-1.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def release_1(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release-1")
    file = folder / "puzzlesite.sqlite3"
    file.write_bytes(gzip.decompress((STORED / "database-1.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as database, database:
        # As if it were last used today, or housekeeping would rightly clear the oldest of it.
        database.execute("UPDATE games_game SET updated = datetime('now')")
        database.execute("UPDATE saved_saved SET deleted = datetime('now') WHERE deleted IS NOT NULL")
    with Site(folder, DATABASE_URL="", PUZZLESITE_SECRET_KEY=SEEN["secret_key"]) as site:
        yield site


@pytest.fixture(scope="module")
def teacher(release_1):
    return Visitor(release_1).sign_in("teacher@example.org")


def printed(content):
    cards = [
        {"number": card.number, "set": card.set_code, "above": card.above, "rows": card.rows}
        for card in pdfs.cards_in(content)
    ]
    return {"cards": cards, "calls": pdfs.calls_in(content)}


@pytest.mark.parametrize("link", SEEN["links"])
def test_a_share_link_opens_and_prints_the_same_cards_and_calls(release_1, link):
    visitor = Visitor(release_1)
    assert visitor.get(link).status_code == 200
    assert printed(visitor.get(link + "cards.pdf").content) == SEEN["links"][link]


@pytest.mark.parametrize("link", SEEN["forms"])
def test_the_same_choices_still_give_the_same_share_code(release_1, link):
    assert Visitor(release_1).draw(**SEEN["forms"][link]) == link


@pytest.mark.parametrize("address", SEEN["sets"])
def test_a_saved_set_keeps_each_name_on_its_card_and_its_winners(teacher, address):
    seen, page = SEEN["sets"][address], text_of(teacher.get(address))
    assert printed(teacher.get(address + "cards.pdf").content) | {"wins": seen["wins"]} == seen
    assert [win for win in seen["wins"] if win not in page] == []


@pytest.mark.parametrize("address", SEEN["games"])
def test_a_game_is_where_it_was_left_with_the_same_calls_to_come(teacher, address):
    seen, page = SEEN["games"][address], teacher.get(address)
    assert (text_of(page, "#call-count"), text_of(page, "#current-call")) == (seen["count"], seen["call"])
    assert pdfs.calls_in(teacher.get(address + "caller.pdf").content) == seen["calls"]


def test_a_game_keeps_its_checked_card_its_answers_and_its_line_in_the_history(teacher):
    checking, finished, clued = (
        next(address for address in SEEN["games"] if start in address)
        for start in ("ac5505e9", "8c22a931", "a8861b15")
    )
    assert "Bingo! Card 4" in text_of(teacher.get(checking), "#verdict")
    assert [desk_state(teacher, clued)[name] for name in ("called", "shown")] == [3, [1, 2]]
    for action in ("carry-on", "finish"):
        teacher.post(finished + "press/", {"action": action})
    history = text_of(teacher.get("/sets/d90f1ad1-753c-45b3-9852-c2d45c314850/"), ".history")
    assert history.count("Round 1") == 1


def test_a_pupils_screen_keeps_its_card(release_1):
    page = Visitor(release_1).get(SEEN["player"])
    assert text_of(page, "h1") == "Bingo Card 1"
    assert "Call 9" in text_of(page, "#now")


def test_a_saved_search_prints_the_same_grids(teacher):
    search = SEEN["search"]
    assert search["pdf"] in html.unescape(teacher.get(search["page"]).text)
    sheets = pdfs.pages(teacher.get(search["pdf"]).content)
    assert [list(pdfs.grid_on(sheet)) for sheet in sheets] == search["grids"]


def test_an_own_list_and_its_picture_open(teacher):
    assert text_of(teacher.get(SEEN["list"]), "#id_words") == f"{SEEN['picture']} cat | It purrs"
    code = SEEN["picture"].removeprefix("[picture:").partition("]")[0]
    assert teacher.get(f"/pictures/{code}.jpg").content.startswith(b"\xff\xd8")


def test_a_deleted_set_can_still_be_restored_with_its_names(teacher):
    teacher.post(SEEN["deleted"] + "restore/")
    assert "Lea" in pdfs.cards_in(teacher.get(SEEN["deleted"] + "cards.pdf").content)[0].above


def test_each_set_with_names_has_a_class_of_its_own_and_a_merge_is_only_offered(teacher):
    page = teacher.get("/classes/")
    assert [name for name in texts_of(page, "article h2") if name != "2C"] == ["3A", "3A", "3B", "Planned"]
    assert "2 classes are called 3A" in text_of(page)
    (link,) = [link["href"] for link in parts_of(page, "article h2 a") if link.text == "3B"]
    assert "Card 7 (Hana)" in text_of(teacher.get(link), "#games")


def test_an_account_file_from_before_the_upgrade_adds_nothing_twice(teacher):
    before = teacher.get("/accounts/export/").json()
    file = {"file": ("old.json", (STORED / "account-1-full.json").read_bytes())}
    assert "Loaded 0 items. 7 already here." in text_of(teacher.post("/accounts/load/", files=file))
    assert teacher.get("/accounts/export/").json() == before


def test_my_sets_finds_what_was_saved_by_its_words_and_titles(teacher):
    assert texts_of(teacher.get("/sets/?q=sevens"), "#items h2") == ["Friday sheet 3B"]
    assert texts_of(teacher.get("/sets/?q=newt"), "#items h2") == ["Pets 3A"]
