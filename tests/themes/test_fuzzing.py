"""Any input gives a list or a refusal, and every reading can be repeated."""

import contextlib
import datetime
import functools
import zipfile
from io import BytesIO

from hypothesis import given, settings
from hypothesis import strategies as st

from generators.entries.choices import AS_TYPED, SEPARATORS, Choices
from generators.entries.lines import as_lines
from generators.entries.lists import read_text
from generators.entries.prose import paragraph_words
from generators.numbersearch import read_numbers
from generators.refusal import Refusal
from tests.themes.test_files import PLANTS, workbook
from tests.themes.test_importing import EXPORTS, saved, with_part_changed, word_table
from themes.files import file_cells, read_upload
from themes.importing.cell_formats import shown

PIECES = [
    *"cat/dog/big owl/purrs all day long/Word/Clue/Question/Correct/Option A/Option B/Week 1/Week 2/Pets:/ES/EN".split(
        "/"
    ),
    *"1/2/3/1./126 300/1,5/B/**/*/`/```/# /---/|/ |/\\/'/\"/•/- /<b>/&nbsp;/&#0;/sep=/é/e\u0301/\u200d/ب/. ".split(
        "/"
    ),
    *["#separator:comma", "#html:true", "#tags column:1", "#columns:a", "", " "],
]
BETWEEN = ["\t", ",", ", ", ";", "|", " | ", " - ", ": ", " ", ""]
cells = st.lists(st.sampled_from(PIECES), min_size=1, max_size=2).map("".join)
tables = st.builds(
    lambda rows, between, ending: ending.join(between.join(row) for row in rows),
    st.lists(st.lists(cells, max_size=4), max_size=7),
    st.sampled_from(BETWEEN),
    st.sampled_from(["\n", "\n", "\r\n", ",\n", ";"]),
)
texts = tables | st.lists(st.sampled_from(PIECES + BETWEEN + ["\n"] * 9)).map("".join) | st.text()
choices = st.just(Choices()) | st.builds(
    Choices,
    separator=st.sampled_from(["", *SEPARATORS]),
    heading=st.sampled_from(["", "yes", "no"]),
    squares=st.sampled_from(["", "", "1", "2", "3", "all"]),
    clues=st.sampled_from(["", "", "1", "2", "none"]),
    marks=st.sampled_from(["", "keep", "remove"]),
    lone_lines=st.sampled_from(["", "keep", "join"]),
)
many = settings(max_examples=400)


def check(read, chosen):
    try:
        reading = read(chosen)
    except Refusal as refusal:
        assert refusal.message  # noqa: PT017
        return
    assert not (reading.problem and reading.pairs)
    assert read_text(as_lines(reading.pairs), AS_TYPED).pairs == reading.pairs
    assert read(reading.used).pairs == reading.pairs
    for alternative in reading.alternatives:
        read(alternative.choices)


@many
@given(texts, choices)
def test_any_text(text, chosen):
    check(functools.partial(read_text, text), chosen)


@many
@given(texts, choices)
def test_any_csv_file(text, chosen):
    check(functools.partial(read_upload, "a.csv", text.encode()), chosen)


@given(st.lists(st.lists(cells, max_size=4), max_size=7), choices)
def test_any_workbook(rows, chosen):
    check(functools.partial(read_upload, "a.xlsx", workbook(rows)), chosen)


@given(
    st.binary(),
    st.sampled_from(["a.txt", "a.csv", "a.xlsx", "a.docx"]),
    st.text(max_size=5),
    st.text(max_size=5),
)
def test_any_bytes(data, name, encoding, sheet):
    check(functools.partial(read_upload, name, data), Choices(encoding=encoding, sheet=sheet))


@many
@given(texts)
def test_any_paragraph_or_numbers(text):
    for read in (paragraph_words, read_numbers):
        with contextlib.suppress(Refusal):
            read(text)


@functools.cache
def sample(name):
    if name.endswith("docx"):
        return saved(word_table(PLANTS))
    return workbook(PLANTS) if name.endswith("xlsx") else (EXPORTS / name).read_bytes()


@given(
    st.sampled_from(
        [
            ("shown.xls", ""),
            ("shown.ods", "content.xml"),
            ("a.xlsx", "xl/worksheets/sheet1.xml"),
            ("a.docx", "word/document.xml"),
            ("a.xlsx", ""),
        ]
    ),
    st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255)), min_size=1, max_size=3),
)
def test_any_damaged_office_file(where, changes):
    def damaged(data):
        data = bytearray(data)
        for share, byte in changes:
            data[int(share * len(data))] = byte
        return bytes(data)

    name, part = where
    assert not part or part in zipfile.ZipFile(BytesIO(sample(name))).namelist()
    data = with_part_changed(sample(name), part, damaged) if part else damaged(sample(name))
    check(functools.partial(read_upload, name, data), Choices())
    with contextlib.suppress(Refusal):
        file_cells(name, data, [])


@many
@given(
    st.floats()
    | st.integers()
    | st.times()
    | st.dates()
    | st.timedeltas(datetime.timedelta(0), datetime.timedelta(9)),
    st.lists(st.sampled_from([*'0#?.,/%;8 "\\_[]@', "E+", "mm", "h", "d", "[h]", "AM/PM", "General"])).map(
        "".join
    ),
)
def test_any_number_format(value, code):
    assert isinstance(shown(value, code), str)
