"""A cut font is compared with the whole one by what a shaper and a rasteriser make of each."""

import gzip
import io

import pytest
import uharfbuzz as hb
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat

from generators.printing.text.fonts import FOLDER, emoji_font, load
from generators.printing.text.subsets import cut_font, glyphs_of

CHINESE = "".join(
    bytes([0xC0 + row, place]).decode("gb2312") for row in range(3) for place in range(0xA1, 0xFF)
)


def drawn(face, text):
    """Each glyph's box and place, which do not depend on its id."""
    font, buffer = hb.Font(face), hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    assert all(info.codepoint for info in buffer.glyph_infos)
    return [
        (font.get_glyph_extents(info.codepoint), at.position)
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    ]


@pytest.mark.parametrize(
    ("family", "text"),
    [
        ("Andika", "aɡain ɛ̃ ŋ̊ người ą́"),
        ("NotoSansArabic", "لا إله مَدْرَسَة می‌خواهم"),
        ("NotoSansDevanagari", "क्षत्रिय किताब र्द्ध ज़िंदगी ि"),
        ("NotoSansThai", "น้ำ ทำ ผู้ใหญ่ ปี่"),
        ("NotoSansHebrew", "שָׁלוֹם"),
        ("NotoSansKR", "안녕하세요"),
        ("NotoSansJP", "がっこう、学校。"),
    ],
)
def test_a_cut_font_shapes_as_the_whole_one_does(family, text):
    font = load(family, bold=True)
    cut = hb.Face(cut_font(font, text))
    assert [drawn(cut, word) for word in text.split()] == [drawn(font.face, word) for word in text.split()]


def test_joined_emoji_stay_whole_and_bring_no_others():
    emoji, font = ["👩🏽‍🚀", "👨‍👩‍👧", "❤️‍🔥", "🏳️‍🌈", "1️⃣", "🇵🇱", "🇩🇪", "🇳🇬"], emoji_font()
    cut = hb.Face(
        cut_font(font, "".join(emoji), [glyph for each in emoji for glyph in glyphs_of(font, each)])
    )
    assert [drawn(cut, each) for each in emoji] == [drawn(font.face, each) for each in emoji]
    assert drawn(cut, "🇵🇪") != drawn(font.face, "🇵🇪")


def test_a_cut_font_keeps_its_copyright_and_gives_up_the_reserved_name():
    cut = hb.Face(cut_font(load("Andika"), "abc"))
    assert "SIL International" in cut.get_name(0)
    assert [cut.get_name(name) for name in (1, 4, 6)] == ["Puzzlesite Letters"] * 2 + ["PuzzlesiteLetters"]


def test_rough_characters_are_half_the_size_and_still_most_like_themselves():
    exact, rough = (cut_font(load("NotoSansSC"), CHINESE, rough=rough) for rough in (False, True))
    assert len(gzip.compress(rough)) < len(gzip.compress(exact)) / 2

    def pictures(file):
        font = ImageFont.truetype(file, 64)
        for character in CHINESE[:40]:
            image = Image.new("L", (64, 80))
            ImageDraw.Draw(image).text((0, 64), character, 255, font, anchor="ls")
            yield image.reduce(4)

    originals = list(pictures(FOLDER / "NotoSansSC-Regular.ttf"))
    for place, picture in enumerate(pictures(io.BytesIO(rough))):
        differences = [ImageStat.Stat(ImageChops.difference(picture, each)).mean[0] for each in originals]
        assert differences.pop(place) < min(differences) * 2 / 3
