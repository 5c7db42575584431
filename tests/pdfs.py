"""Reading a PDF as a teacher would: by its ruled lines and printed text, with no help from the layout code."""

import io
import re
import unicodedata
from dataclasses import dataclass

import pdfplumber
import zxingcpp


def pages(content):
    return pdfplumber.open(io.BytesIO(content)).pages


def text_in(page, left, top, right, bottom):
    chars = [
        char
        for char in page.chars
        if left <= (char["x0"] + char["x1"]) / 2 < right
        and top <= (char["top"] + char["bottom"]) / 2 < bottom
    ]
    text, last = "", None
    for char in chars:
        if unicodedata.combining(char["text"][:1] or "x"):
            text += char["text"]
            continue
        if last and _apart(last, char):
            text += " "
        text, last = text + char["text"], char
    return " ".join(text.split())


def _apart(last, char):
    return abs(char["matrix"][5] - last["matrix"][5]) > 1 or char["x0"] - last["x1"] > last["size"] * 0.3


@dataclass
class PrintedCard:
    number: int
    set_code: str
    rows: list
    above: str
    squares: list


def cards_on(page):
    frames = [c for c in page.curves if c["stroke"] and c["width"] > 200 and c["height"] > 200]
    found = []
    for frame in sorted(frames, key=lambda frame: (round(frame["top"]), frame["x0"])):
        left, top, right, bottom = (frame[side] for side in ("x0", "top", "x1", "bottom"))
        inside = [line for line in page.lines if _within(line, frame)]
        xs = [left, *sorted(line["x0"] for line in inside if line["width"] < 0.1), right]
        ys = [top, *sorted(line["top"] for line in inside if line["height"] < 0.1), bottom]
        boxes = [
            [(xs[c], ys[r], xs[c + 1], ys[r + 1]) for c in range(len(xs) - 1)] for r in range(len(ys) - 1)
        ]
        footer = re.fullmatch(r"Card (\d+) Set (\w+)", _footer(page, left, bottom, right))
        found.append(
            PrintedCard(
                int(footer[1]),
                footer[2],
                [[text_in(page, *box) for box in row] for row in boxes],
                text_in(page, left, top - (right - left) * 0.4, right, top),
                [box for row in boxes for box in row],
            )
        )
    return found


def _footer(page, left, top, right):
    middle = (left + right) / 2
    return f"{text_in(page, left, top, middle, top + 36)} {text_in(page, middle, top, right, top + 36)}"


def _within(line, frame):
    return all(line[side] > frame[side] - 1 for side in ("x0", "top")) and all(
        line[side] < frame[side] + 1 for side in ("x1", "bottom")
    )


def cards_in(content):
    return [card for page in pages(content) for card in cards_on(page)]


def calls_in(content):
    return calls_on(pages(content))


def calls_on(sheets):
    """The text beside each tick box, checked to be numbered 1, 2, 3 down the columns."""
    calls = []
    for page in sheets:
        ticks = [c for c in page.curves if c["stroke"] and 10 < c["width"] < 12 and 10 < c["height"] < 12]
        rules = [line for line in page.lines if line["linewidth"] < 0.5]
        for tick in sorted(ticks, key=lambda tick: (round(tick["x0"]), tick["top"])):
            below = [r for r in rules if abs(r["x0"] - tick["x0"]) < 1 and r["top"] > tick["top"]]
            rule = min(below, key=lambda rule: rule["top"])
            top, split = tick["top"] + tick["bottom"] - rule["top"], tick["x0"] + 45
            assert text_in(page, tick["x1"], top, split, rule["top"]) == f"{len(calls) + 1}."
            calls.append(text_in(page, split, top, rule["x1"] + 1, rule["top"]))
    return calls


def picture(page, dpi=144):
    return page.to_image(resolution=dpi, antialias=True).original.convert("L")


def qr_links(page):
    return [code.text for code in zxingcpp.read_barcodes(picture(page), zxingcpp.BarcodeFormat.QRCode)]


def digit_squares(page):
    """The characters inside a number search's frame, row by row."""
    frame = max((curve for curve in page.curves if curve["stroke"]), key=lambda c: c["width"] * c["height"])
    rows = {}
    for char in page.chars:
        if _within(char, frame):
            rows.setdefault(round(char["top"]), []).append(char)
    return [sorted(rows[top], key=lambda char: char["x0"]) for top in sorted(rows)]


def grid_on(page):
    return tuple("".join(char["text"] for char in row) for row in digit_squares(page))


def winning_calls_on(sheets):
    """The text of each row under a “Card” heading, by its card's number, checked to run 1, 2, 3."""
    rows = {}
    for page in sheets:
        for heading in sorted((r for r in page.lines if 0.8 < r["linewidth"] < 1), key=lambda r: r["x0"]):
            left, top, right = heading["x0"], heading["top"], heading["x1"]
            assert text_in(page, left, top - 24, right, top).startswith("Card ")
            column = page.crop((left - 1, top, right + 1, page.height))
            for bottom in sorted(rule["top"] for rule in column.lines if rule["linewidth"] < 0.5):
                number, _, rest = text_in(column, left, top, right, bottom).partition(" ")
                assert number == str(len(rows) + 1)
                rows[int(number)], top = rest, bottom
    return rows
