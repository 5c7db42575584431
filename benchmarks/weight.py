"""A pupil's first load in Chromium, from /join/ with an empty cache to her card with a call showing.

Give a folder to keep a screenshot of each card there.
"""

import os
import random
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import django
from playwright.sync_api import sync_playwright

from benchmarks.release import RELEASE, released_site
from benchmarks.report import heading, row, verdict
from tests.browser.weighing import PHONE, OpenGame, Scales
from tests.lists import EXPECTED, OCEAN
from tests.servers import Site

TARGET = 200_000
SHOWN = "#card span, #card b, #current-call, h1 bdi"
LANGUAGES = {
    "vi": "Vietnamese",
    "ru": "Russian",
    "el": "Greek",
    "ar": "Arabic",
    "he": "Hebrew",
    "hi": "Hindi",
    "th": "Thai",
    "ko": "Korean",
    "ja": "Japanese",
    "zh_Hans": "Chinese",
}
# The first level of GB 2312.
COMMON_CHINESE = [bytes([a, b]).decode("gb2312") for a in range(0xB0, 0xD7) for b in range(0xA1, 0xFF)]


def translated_lines(language: str) -> list[str]:
    """Real words with real sentences as clues, from Django's own translation."""
    catalogue = Path(django.__file__).with_name("conf") / f"locale/{language}/LC_MESSAGES/django.po"
    texts = sorted(set(re.findall(r'msgstr "([^"%|\\]+)"', catalogue.read_text(encoding="utf-8"))), key=len)
    words = sorted(text for text in texts if 2 < len(text) < 16 and not text.isascii())[:48]
    return [f"{word} | {clue}" for word, clue in zip(words, reversed(texts), strict=False)]


def chinese_lines(length: int, *, evenly: bool) -> list[str]:
    """1,000 entries with clues of 300 characters. In prose, a character's use falls with its rank, by Zipf's law."""
    chance = random.Random(length)
    weights = [1 if evenly else 1 / (rank + 10) for rank in range(len(COMMON_CHINESE))]
    return [
        " | ".join("".join(chance.choices(COMMON_CHINESE, weights, k=count)) for count in (length, 300))
        for _ in range(1000)
    ]


def cases() -> Iterator[tuple[str, list[str], dict[str, str]]]:
    yield "English", list(OCEAN), {"free_label": "FREE"}
    yield "English, with ★ in the free square", list(OCEAN), {"free_label": "★"}
    yield "Emoji", [chr(code) for code in range(0x1F400, 0x1F430)], {}
    for code, name in LANGUAGES.items():
        yield f"{name}, with clues", translated_lines(code), {"language": code[:2], "clue_language": code[:2]}
    yield "Every script on one card", EXPECTED["scripts.txt"]["words"], {"title": "مدرسة 学校 🐙"}
    yield "1,000 Chinese entries of 120, as varied as prose", chinese_lines(120, evenly=False), {}
    yield "1,000 Chinese entries of 40, at random", chinese_lines(40, evenly=True), {}
    yield "1,000 Chinese entries of 120, at random", chinese_lines(120, evenly=True), {}


def first_load(browser: Any, site: Any, game: Any, screenshot: Path | None = None) -> tuple[int, int]:
    """The bytes received, and the glyphs that were left to the device."""
    game.call()
    with browser.new_context(**PHONE) as context:
        scales = Scales(context.new_page())
        scales.join(site, game)
        if screenshot:
            scales.page.screenshot(path=screenshot)
        return scales.total, scales.glyphs_from_the_device(SHOWN)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as old,
        tempfile.TemporaryDirectory() as new,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")))
        heading("A pupil's first load", RELEASE, "Today", "Glyphs not supplied", "Target")
        with released_site(Path(old)) as released, Site(Path(new)) as today:
            for number, (name, lines, chosen) in enumerate(cases()):
                screenshot = Path(sys.argv[1], f"{number:02}.png") if sys.argv[1:] else None
                before, _ = first_load(browser, released, OpenGame(released, lines, **chosen))
                after, missing = first_load(browser, today, OpenGame(today, lines, **chosen), screenshot)
                sizes = (f"{size / 1000:,.0f} KB" for size in (before, after))
                row(name, *sizes, missing, verdict("200 KB", after <= TARGET and not missing))


if __name__ == "__main__":
    main()
