"""Other programs' exports, workbooks and documents."""

import datetime
import io
import json
import struct
import zipfile

import docx
import openpyxl
import pytest
from django.core.management import CommandError, call_command
from openpyxl.styles.numbers import BUILTIN_FORMATS

from generators.bingo import read_entries
from generators.entries.choices import Choices
from generators.refusal import Refusal
from tests.lists import FOLDER, PICNIC
from tests.puzzlesite.test_bingo_command import bingo
from tests.themes.test_files import PLANTS, workbook, zipped
from themes.files import file_cells, is_table, read_upload

EXPORTS = FOLDER / "exports"
EXPECTED = json.loads((EXPORTS / "expected.json").read_text(encoding="utf-8"))


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def with_part_changed(data, name, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return file.getvalue()


def word_table(rows):
    document = docx.Document()
    document.add_heading("Plants")
    table = document.add_table(len(rows), len(rows[0]))
    for cells, row in zip(table.rows, rows, strict=True):
        for cell, text in zip(cells.cells, row, strict=True):
            cell.text = text
    return document


@pytest.mark.parametrize("name", EXPECTED)
def test_an_export_gives_its_words_as_a_file_or_pasted(name):
    words, clues = EXPECTED[name]["words"], EXPECTED[name].get("clues", {})
    result = bingo("--words", EXPORTS / name, "--grid", 3, "--cards", 1)
    assert (result["words"], result["clues"]) == (words, clues)
    if not name.endswith(".xlsx"):
        pasted = read_entries((EXPORTS / name).read_text(encoding="utf-8"))
        assert pasted.pairs == [(word, clues.get(word, "")) for word in words]


@pytest.mark.parametrize(
    ("code", "value", "text"),
    [
        ("# ?/8", 0.5, "4/8"),
        ("# ?/8", 2.5, "2 4/8"),
        ("# ??/100", 0.25, "25/100"),
        ("?/?", 1.75, "7/4"),
        ("# ?/?", -1.75, "-1 3/4"),
        ("0.##", 1.25, "1.25"),
        ("0", 2.5, "3"),
        ("0%", 0.125, "13%"),
        ("0.00", 1.005, "1.01"),
        ("0.00E+00", 12300, "1.23E+04"),
        ("0.0E+00", 0.000999, "1.0E-03"),
        ("#,##0;(#,##0)", -1200, "(1,200)"),
        ("[$€-2] #,##0.00", 3, "€ 3.00"),
        ('0.0 "cm"', 4, "4.0 cm"),
        ("000-0000", 5551234, "555-1234"),
        ("h:mm AM/PM", datetime.time(15, 30), "3:30 PM"),
        ("mm:ss", datetime.time(0, 1, 30), "01:30"),
        ("[h]:mm", datetime.timedelta(hours=36), "36:00"),
        ("dddd", datetime.date(2026, 1, 5), "Monday"),
        ("mmmm d, yyyy", datetime.date(1969, 7, 20), "July 20, 1969"),
        ("dd/mm/yyyy", datetime.date(1969, 7, 2), "02/07/1969"),
        ("yyyy\\-mm\\-dd", datetime.date(1969, 7, 20), "1969-07-20"),
        ("m/d/yy;@", datetime.date(1969, 7, 20), "7/20/69"),
        ("d.m.", datetime.date(1969, 7, 20), "20.7."),
        (BUILTIN_FORMATS[14], datetime.date(1969, 7, 20), "20 July 1969"),
        (BUILTIN_FORMATS[22], datetime.datetime(1969, 7, 20, 20, 17), "20 July 1969 20:17"),
        ("General", "one_x000D_\ntwo", "one two"),
    ],
)
def test_a_cell_reads_as_excel_shows_it(code, value, text):
    assert read_upload("a.xlsx", workbook([[value]], A1=code)).pairs == [(text, "")]


@pytest.mark.parametrize("name", ["shown.ods", "shown.xls"])
def test_other_workbooks_read_as_they_look(name):
    """LibreOffice saved these. Each has a cover sheet, a hidden sheet, a hidden row, an error and a comment."""
    data = (EXPORTS / name).read_bytes()
    reading = read_upload(name, data)
    squares = ["4/8", "25/100", "13%", "£2.50", "Monday", "3:30 PM", "42", "crème brûlée", "007"]
    assert [square for square, _ in reading.pairs] == squares
    assert (reading.sheets, reading.used.sheet) == (("About", "Facts"), "Facts")
    assert {("hidden not wanted", "Hidden row"), ("#N/A", "Cell with no value")} <= set(reading.left_out)
    assert (reading.separator_applies, reading.encodings) == (False, None)
    for sheet in ("About", "about", "1"):
        assert read_upload(name, data, Choices(sheet=sheet)).pairs == [("Made in October", "")]
    with pytest.raises(Refusal, match="choose one of About, Facts"):
        read_upload(name, data, Choices(sheet="Secret"))
    assert is_table(name, data)
    assert file_cells(name, data, [])[0] == ["Answer", "Clue"]


def test_hidden_rows_and_errors_are_left_out():
    book = openpyxl.Workbook()
    for row in [["cat", "purrs"], ["dog", "barks"], ["#N/A", "lost"], ["owl", "#DIV/0!"]]:
        book.active.append(row)
    book.active.row_dimensions[2].hidden = True
    assert read_upload("a.xlsx", saved(book)).pairs == [("cat", "purrs"), ("owl", "")]


def test_hidden_columns_are_left_out():
    book = openpyxl.Workbook()
    for row in [["cat", "a1", "a2", "purrs"], ["dog", "b1", "b2", "barks"]]:
        book.active.append(row)
    book.active.column_dimensions.group("B", "C", hidden=True)
    reading = read_upload("a.xlsx", saved(book))
    assert reading.pairs == [("cat", "purrs"), ("dog", "barks")]
    assert reading.left_out == (("a1, b1", "Hidden column"), ("a2, b2", "Hidden column"))


@pytest.mark.parametrize("name", ["hidden-column.ods", "hidden-column.xls"])
def test_other_workbooks_lose_their_hidden_columns_and_keep_their_date_formats(name):
    """LibreOffice saved these."""
    reading = read_upload(name, (EXPORTS / name).read_bytes())
    assert reading.pairs == [("Moon", "20/07/1969"), ("Wall", "1989-11-09")]
    assert reading.left_out == (("a1, b1", "Hidden column"),)


@pytest.mark.parametrize("blank", [b"\n", b",\n"])
def test_a_long_gap_in_a_csv_file_is_not_read_row_by_row(blank):
    text = b"Word,Clue\ncat,purrs\n" + blank * 200_000 + b"dog,barks"
    assert read_upload("a.csv", text).pairs == [("cat", "purrs"), ("dog", "barks")]
    assert len(file_cells("a.csv", text, [])) < 20


def test_the_command_makes_no_cards_from_the_fragments_of_a_paragraph(tmp_path):
    (tmp_path / "story.txt").write_text(PICNIC, encoding="utf-8")
    flags = ("--words", tmp_path / "story.txt", "--grid", 3, "--cards", 1)
    with pytest.raises(CommandError, match=r"looks like a paragraph.*--separator comma --square-column all"):
        bingo(*flags)
    assert bingo(*flags, "--separator", "comma", "--square-column", "all")["words"][1] == "pears"


def test_formulas_with_no_saved_values_do_not_make_the_clues_into_squares():
    book = openpyxl.Workbook()
    for number in range(2, 12):
        book.active.append([f"={number}*7", f"{number} × 7"])
    reading = read_upload("a.xlsx", saved(book))
    assert reading.pairs == []
    assert "no saved values" in reading.problem
    assert file_cells("a.xlsx", saved(book), [])[0] == ["", "2 × 7"]


def test_a_word_table_is_read_and_its_text_can_be_chosen_instead():
    document = word_table([("Week 3 words", ""), ("Term", "Definition"), *PLANTS])
    document.tables[0].cell(0, 0).merge(document.tables[0].cell(0, 1))
    document.add_paragraph("Learn these")
    reading = read_upload("a.docx", saved(document))
    assert (reading.pairs, reading.sheets) == (PLANTS, ("Table 1", "Text"))
    assert read_upload("a.docx", saved(document), Choices(sheet="Text")).pairs == [("Learn these", "")]


@pytest.mark.parametrize("style", ["List Bullet", "List Number", "Normal"])
def test_a_word_list_is_read_without_what_is_around_it(style):
    document = docx.Document()
    document.add_heading("Plants")
    if style != "Normal":
        document.add_paragraph("Learn these by Friday")
    for word, clue in PLANTS:
        document.add_paragraph(f"{word} – {clue}", style)
    reading = read_upload("a.docx", saved(document))
    assert (reading.pairs, reading.left_out[0].text) == (PLANTS, "Plants")


def test_a_single_column_of_definitions_is_split_unless_it_is_headed():
    rows = [[f"{word} - {clue}"] for word, clue in PLANTS]
    assert read_upload("a.xlsx", workbook(rows)).pairs == PLANTS
    headed = workbook([["Word"], *rows])
    reading = read_upload("a.xlsx", headed)
    assert reading.pairs == [(cell, "") for (cell,) in rows]
    assert read_upload("a.xlsx", headed, reading.alternatives[0].choices).pairs == PLANTS


def test_a_decimal_comma_can_be_settled_either_way():
    whole, split = read_upload("a.csv", b"1,5\n2,5").alternatives
    assert read_upload("a.csv", b"1,5\n2,5", whole.choices).pairs == [("1,5", ""), ("2,5", "")]
    assert read_upload("a.csv", b"1,5\n2,5", split.choices).pairs == [("1", "5"), ("2", "5")]


def crowded_workbook():
    row = b"<row>" + b"<c><v>1</v></c>" * 100 + b"</row>"
    return with_part_changed(
        workbook([["a"]]),
        "xl/worksheets/sheet1.xml",
        lambda xml: xml.replace(b"</row>", b"</row>" + row * 4000),
    )


def repeated_spreadsheet():
    repeats = b'<table:table-row table:number-rows-repeated="999999999" '
    return with_part_changed(
        (EXPORTS / "shown.ods").read_bytes(),
        "content.xml",
        lambda xml: xml.replace(b"<table:table-row ", repeats, 1),
    )


def archive_with_a_false_size():
    data = bytearray(zipped("word/document.xml", 30_000_000))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 10)
    return bytes(data)


def workbook_whose_sectors_form_a_circle():
    data = bytearray((EXPORTS / "shown.xls").read_bytes())
    (table,) = struct.unpack_from("<i", data, 60)
    struct.pack_into("<i", data, 512 * (table + 1) + 4, 0)
    return bytes(data)


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("a.xlsx", crowded_workbook, "120,000 filled cells"),
        ("a.ods", repeated_spreadsheet, "5,000 rows"),
        ("a.docx", lambda: zipped("word/document.xml", 8_100_000), "8 MB"),
        ("a.xlsx", lambda: zipped("xl/styles.xml", 8_100_000), "8 MB"),
        ("a.docx", archive_with_a_false_size, "broken document"),
        ("a.xls", workbook_whose_sectors_form_a_circle, "broken"),
        ("a.doc", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "password-protected"),
        ("a.tsv", lambda: b"a\t" * 9000 + b"\nb\tc" * 9000, "500,000 cells"),
    ],
)
def test_a_file_past_a_limit_is_refused(name, make, message):
    with pytest.raises(Refusal, match=message):
        read_upload(name, make())


def test_flags_choose_the_reading_and_a_notice_names_them(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("".join(f"{n};word {n}\n" for n in range(1, 11)))
    common = ("--words", path, "--grid", 3, "--cards", 1)
    assert "Use the numbers as the squares: --square-column 1 --clue-column 2" in bingo(*common)["notices"]
    assert bingo(*common, "--square-column", 1, "--clue-column", 2)["clues"]["3"] == "word 3"
    assert bingo(*common, "--separator", "none", "--heading", "yes")["words"][0] == "2;word 2"
    with pytest.raises(CommandError, match="no column 5"):
        bingo(*common, "--clue-column", 5)


def test_a_number_search_reads_spaced_thousands_and_a_chosen_column(tmp_path):
    def numbers(*arguments):
        out = io.StringIO()
        call_command(
            "numbersearch", "--own", *map(str, arguments), "--json", stdout=out, stderr=io.StringIO()
        )
        return json.loads(out.getvalue())["numbers"]

    spaced = EXPORTS / "numbersearch-spaced-thousands.txt"
    assert numbers(spaced) == spaced.read_text().replace(" ", "").split()
    years = [1066, 1215, 1492, 1666, 1776, 1969]
    (tmp_path / "a.xlsx").write_bytes(workbook([["Event", "When"], *(["x", year] for year in years)]))
    assert numbers(tmp_path / "a.xlsx", "--square-column", 2, "--heading", "yes") == list(map(str, years))
