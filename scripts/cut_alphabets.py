"""Writes each alphabet's font files, and alphabets.css, from the paper's fonts.

pip install fonttools brotli && python -m scripts.cut_alphabets
"""

import io
from pathlib import Path

from fontTools.ttLib import woff2

from generators.printing.text.fonts import load
from generators.printing.text.subsets import cut_font
from puzzlesite.web.fonts.alphabets import ALPHABETS, LATIN, characters_of

STATIC = Path(__file__).parent.parent / "puzzlesite/web/static/web"

rules = ["/* The paper's fonts, cut down to one alphabet each. Written by scripts/cut_alphabets.py. */"]
for alphabet in ALPHABETS:
    for style, weight in ("Regular", 400), ("Bold", 700):
        name = f"fonts/{alphabet.name}-{style}.woff2"
        cut = cut_font(load(alphabet.cut_from, style == "Bold"), characters_of(alphabet))
        woff2.compress(io.BytesIO(cut), STATIC / name)
        rules.append(
            f'@font-face {{ font-family: "Puzzlesite {alphabet.name}"; src: url({name}); font-weight: {weight}; '
            f"font-display: swap; unicode-range: {alphabet.unicode_range}; }}"
        )
others = ", ".join(f'"Puzzlesite {alphabet.name}"' for alphabet in ALPHABETS if alphabet is not LATIN)
rules.append(f':root {{ --latin: "Puzzlesite {LATIN.name}"; --other-alphabets: {others}; }}')
(STATIC / "alphabets.css").write_text("\n".join(rules) + "\n")
