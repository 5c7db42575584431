import json
from pathlib import Path

import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.big_account import big_account
from generators.bingo import deal
from generators.refusal import Refusal
from puzzlesite.accounts.models import Teacher
from puzzlesite.bingo.models import ClassSet, Draw
from puzzlesite.classes.models import Pupil, SchoolClass
from puzzlesite.games.models import FinishedGame, Game
from puzzlesite.saved.models import Saved
from tests.pages import text_of
from tests.puzzlesite.builders import (
    RECIPE,
    make_class,
    make_game,
    make_search,
    make_set,
    make_teacher,
    seats,
)

FORMAT_1 = Path(__file__).parent.parent / "stored/account-1.json"


def fill(teacher):
    item = make_set(teacher, pupils=["Zoë", "Al", "1. Sam"])
    make_class(teacher, "No sets yet")
    win = {"card": 3, "pattern": "line", "call": 14, "name": "Sam", "pupil": "gone"}
    make_game(item, round=2, called=20, pattern="x", out_of_play=[2], wins=[win], pace=20)
    FinishedGame.objects.create(
        class_set=item, school_class=item.handouts.get().school_class, called=14, wins=[win]
    )
    make_search(teacher)


def load(client, content):
    return client.post("/accounts/load/", {"file": SimpleUploadedFile("data.json", content)}, follow=True)


def test_a_download_loads_whole_on_another_installation_and_only_once(signed_in, teacher, client, settings):
    fill(teacher)
    content = signed_in.get("/accounts/export/").content
    teacher.delete()
    Draw.objects.all().delete()
    settings.SECRET_KEY = "another installation"
    client.force_login(make_teacher("moved@example.org"))
    assert "Loaded 2 items." in load(client, content).text
    assert "Loaded 0 items. 2 already here." in load(client, content).text
    assert client.get("/accounts/export/").content == content


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_saved_again_loads(signed_in, encoding):
    assert "Loaded 2 items." in load(signed_in, FORMAT_1.read_text("utf-8").encode(encoding)).text
    assert seats(signed_in, ClassSet.objects.get()) == {1: "Zoë", 3: "1. Sam"}


def test_a_format_1_file_loads_for_ever(signed_in):
    load(signed_in, FORMAT_1.read_bytes())
    item, game = ClassSet.objects.get(), Game.objects.get()
    assert (item.cards(), game.school_class.name) == (list(deal(RECIPE)), "3B")
    assert seats(signed_in, item) == {1: "Zoë", 3: "1. Sam"}
    assert (game.round, game.called, game.pattern, game.out_of_play) == (2, 20, "x", [2])
    assert FinishedGame.objects.get().wins_in_words == ["One line: Card 3 (1. Sam), on call 14"]
    assert [signed_in.get(saved.get_absolute_url()).status_code for saved in Saved.objects.all()] == [
        200,
        200,
    ]


def test_a_format_2_file_loads_for_ever(signed_in):
    load(signed_in, FORMAT_1.with_name("account-2.json").read_bytes())
    item = ClassSet.objects.get()
    assert seats(signed_in, item) == {1: "Zoë", 2: "Al", 3: "1. Sam"}
    assert [school_class.name for school_class in SchoolClass.objects.all()] == ["3A", "No sets yet"]
    assert FinishedGame.objects.get().wins_in_words == ["One line: Card 3 (Sam), on call 14"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda item: item["cards"].reverse(),
        lambda item: item["handouts"].append(item["handouts"][0]),
        lambda item: item["handouts"][0]["seats"][0].update(card=2),
        lambda item: item["handouts"][0]["seats"][0].update(printed="x" * 500),
        lambda item: item["finished_games"][0].update({"class": "no such class"}),
        lambda item: item["finished_games"][0].update(updated="0001-01-01T00:00+05:00"),
    ],
    ids=["cards", "class twice", "card twice", "long name", "no class", "time"],
)
def test_damage_in_the_last_item_is_found_before_anything_is_written(signed_in, damage):
    archive = json.loads(big_account(3))
    damage(archive["items"][-1])
    with CaptureQueriesContext(connection) as queries:
        assert "nothing was loaded" in text_of(load(signed_in, json.dumps(archive).encode()))
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_two_pupils_who_have_since_become_one_get_one_card(signed_in):
    load(signed_in, big_account(1))
    Pupil.objects.filter(key="pupil-0-1").delete()
    Pupil.objects.filter(key="pupil-0-0").update(former_keys=["pupil-0-1"])
    assert "Loaded 1 item." in text_of(load(signed_in, big_account(1, seed="other")))
    assert [item.handouts.get().seats.count() for item in Saved.objects.all()] == [29, 29]


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(1, len(value))):
            yield from paths(value[key], (*path, key))


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("wrong", [None, "\0", 3.0, 10**30, [], {}], ids=repr)
def test_damage_anywhere_in_a_file_loads_nothing_or_something_that_works(signed_in, wrong, version):
    content = FORMAT_1.with_name(f"account-{version}.json").read_bytes()
    # Version 2 has version 1's recipes and looks, so only what it adds is damaged.
    for *parents, key in [
        p for p in paths(json.loads(content)) if p and (version == 1 or not {"recipe", "look"} & set(p))
    ]:
        part = archive = json.loads(content)
        for parent in parents:
            part = part[parent]
        part[key] = wrong
        if load(signed_in, json.dumps(archive).encode()).status_code == 422:
            assert (Saved.objects.count(), SchoolClass.objects.count()) == (0, 0)
        for thing in [*Saved.objects.all(), *Game.objects.all(), *SchoolClass.objects.all()]:
            assert signed_in.get(thing.get_absolute_url()).status_code == 200
        Saved.objects.all().delete()
        SchoolClass.objects.all().delete()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"%PDF-\xff", "not a whole file"),
        (b"[" * 100_000, "not a whole file"),
        (b'{"format": "puzzlesite-account", "version": 99}', "newer Puzzlesite"),
    ],
    ids=["pdf", "nested", "newer"],
)
def test_another_kind_of_file_is_named(signed_in, content, message):
    assert message in load(signed_in, content).text


def test_a_request_that_a_restore_overtook_cannot_change_the_teacher_who_now_has_its_id(teacher):
    Teacher.objects.filter(pk=teacher.pk).delete()
    Teacher.objects.create_user("restored@example.org", id=teacher.pk)
    for change in (teacher.save, teacher.delete):
        with pytest.raises(Refusal, match="restored from a backup"):
            change()
    assert Teacher.objects.get().email == "restored@example.org"


def test_the_admin_site_keeps_no_address_of_an_account_that_it_deleted(client, teacher):
    client.force_login(Teacher.objects.create_superuser("operator@example.org"))
    client.post(f"/admin/accounts/teacher/{teacher.pk}/delete/", {"post": "yes"})
    assert [entry.object_repr for entry in LogEntry.objects.all()] == [f"#{teacher.pk}"]


def test_deleting_an_account_takes_its_data_and_nobody_elses(signed_in, teacher):
    fill(teacher)
    kept = make_set(make_teacher("other@example.org"))
    assert signed_in.post("/accounts/delete/", {"email": "oops"}).status_code == 422
    signed_in.post("/accounts/delete/", {"email": teacher.email})
    assert [model.objects.count() for model in (Teacher, Saved, Game, FinishedGame, SchoolClass, Pupil)] == [
        1,
        1,
        0,
        0,
        0,
        0,
    ]
    assert signed_in.get(kept.draw.get_absolute_url()).status_code == 200
