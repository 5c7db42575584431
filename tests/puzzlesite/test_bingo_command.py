import io
import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from tests import pdfs
from tests.lists import EXPECTED, FOLDER
from tests.servers import manage

OCEAN = FOLDER / "ocean.txt"


def bingo(*arguments):
    out = io.StringIO()
    call_command("bingo", *map(str, arguments), "--json", stdout=out, stderr=io.StringIO())
    return json.loads(out.getvalue())


@pytest.mark.parametrize("name", EXPECTED)
def test_ordinary_files_give_their_words(name):
    result = bingo("--words", FOLDER / name, "--grid", 3)
    assert (result["words"], result["clues"]) == (EXPECTED[name]["words"], EXPECTED[name].get("clues", {}))


def test_the_json_and_the_pdf_agree(tmp_path):
    result = bingo("--words", OCEAN, "--cards", 3, "--caller-sheet", "--pdf", tmp_path / "a.pdf")
    content = (tmp_path / "a.pdf").read_bytes()
    rows = [[[square or "FREE" for square in row] for row in card["rows"]] for card in result["cards"]]
    assert [card.rows for card in pdfs.cards_in(content)] == rows
    assert pdfs.calls_in(content) == result["calls"]
    assert set(result["winners"]) == {"call", "cards"}


def test_a_fresh_seed_is_reported_and_repeats_the_set():
    first = bingo("--numbers")
    assert bingo("--numbers", "--seed", first["seed"]) == first != bingo("--numbers")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--words", "missing.txt"], "Cannot read missing.txt"),
        (["--words", FOLDER], "Cannot read"),
        (["--words", FOLDER / "letters.txt"], "Add 14 more words"),
        (["--numbers", "--cards", 2001], "from 1 to 2,000"),
        (["--numbers", "--grid", 3], "5 × 5"),
        (["--numbers", "--title", "t" * 81], "80 characters"),
    ],
)
def test_bad_input_is_one_sentence_and_no_file(tmp_path, arguments, message):
    with pytest.raises(CommandError, match=message):
        bingo(*arguments, "--pdf", tmp_path / "a.pdf")
    assert list(tmp_path.iterdir()) == []


def test_an_unwritable_file_is_explained(tmp_path):
    with pytest.raises(CommandError, match="Cannot write"):
        bingo("--numbers", "--pdf", tmp_path / "missing" / "a.pdf")


@pytest.mark.slow
def test_another_process_on_an_empty_data_folder_gives_the_same_bytes(tmp_path):
    options = ["--words", FOLDER / "duplicates.txt", "--grid", 3, "--seed", "tide", "--caller-sheet"]
    done = manage(
        tmp_path / "new", "bingo", *options, "--json", "--pdf", tmp_path / "a.pdf", PYTHONHASHSEED="7"
    )
    assert json.loads(done.stdout) == bingo(*options, "--pdf", tmp_path / "b.pdf")
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    assert "Dropped 5 duplicates" in done.stderr


def test_a_bad_flag_is_one_line(tmp_path):
    done = manage(tmp_path, "bingo", "--numbers", "--cards", "ten")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "'ten'" in done.stderr


def test_a_round_changes_only_the_calls_and_a_pattern_only_the_winners(tmp_path):
    options = ["--words", OCEAN, "--seed", "tide", "--cards", 2]
    first, full = bingo(*options), bingo(*options, "--pattern", "full")
    second = bingo(*options, "--round", 2, "--caller-sheet", "--pdf", tmp_path / "a.pdf")
    assert (second["cards"], full["calls"]) == (first["cards"], first["calls"])
    assert pdfs.calls_in((tmp_path / "a.pdf").read_bytes()) == second["calls"] != first["calls"]
    winner = full["cards"][full["winners"]["cards"][0] - 1]
    last = max(full["calls"].index(square) for row in winner["rows"] for square in row if square)
    assert full["winners"]["call"] == last + 1


def test_names_go_on_the_cards_in_the_json_and_on_paper(tmp_path):
    roster = FOLDER / "rosters/roster-wide.csv"
    result = bingo(
        "--numbers", "--cards", 11, "--names", roster, "--first-names", "--pdf", tmp_path / "a.pdf"
    )
    assert [card["name"] for card in result["cards"]][-3:] == ["Ivy", "Jon", ""]
    assert "Amy" in pdfs.cards_on(pdfs.pages((tmp_path / "a.pdf").read_bytes())[0])[0].above
    assert "school.example" not in json.dumps(result)
    assert len(bingo("--numbers", "--cards", 2, "--names", roster)["cards"]) == 10


@pytest.mark.slow
def test_the_command_starts_without_the_queue_or_workbook_libraries(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "puzzlesite", "bingo", "--numbers", "--cards=1"]
    env = os.environ | {"PUZZLESITE_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "puzzlesite.settings"}
    report = subprocess.run(command, env=env, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert imported & {"django", "celery", "redis", "openpyxl", "xlrd"} == {"django"}
