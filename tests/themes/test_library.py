import tomllib
from collections import Counter

import pytest

from generators.bingo import Recipe, deal, read_entries
from generators.languages import LANGUAGES
from generators.printing import BingoLook, bingo_document
from generators.printing.document import Text
from themes.loading import LIBRARY, load_themes
from themes.models import SUBJECTS, Theme

pytestmark = pytest.mark.django_db


def test_there_are_enough_lists_for_every_subject():
    themes = list(Theme.objects.all())
    assert len(themes) >= 200
    assert sum(bool(theme.words.clues) and all(theme.words.clues) for theme in themes) >= 30
    assert sum(theme.slug.startswith("pictures-") for theme in themes) >= 15
    subjects = Counter(theme.subject for theme in themes)
    assert set(subjects) == set(SUBJECTS)
    assert min(subjects.values()) >= 7
    assert len({theme.title for theme in themes}) == len(themes)


def test_each_list_is_the_right_size_and_reads_back_with_nothing_dropped():
    for theme in Theme.objects.all():
        complete = tomllib.loads((LIBRARY / f"{theme.slug}.toml").read_text(encoding="utf-8")).get("complete")
        typed = read_entries(theme.entries)
        assert (typed.notices, typed.pairs, len(typed.entries)) == ((), theme.words.pairs, theme.size), (
            theme.slug
        )
        assert theme.size in (range(9, 48) if complete else range(48, 76)), theme.slug
        assert theme.language in LANGUAGES
        assert len(theme.aliases) >= 5
        assert 3 <= theme.youngest <= theme.oldest


@pytest.mark.slow
def test_each_list_prints_legibly_at_four_to_a_page():
    for theme in Theme.objects.all():
        recipe = Recipe(
            seed="s", entries=theme.words.entries, clues=theme.words.clues, grid=theme.grid, cards=4
        )
        look = BingoLook(title=theme.title, paper="a4", per_page=4, caller_sheet=True)
        document = bingo_document(recipe, look, deal(recipe))
        sizes = [
            s.size for figure, _, _ in document.page(0).figures for s in figure.shapes if isinstance(s, Text)
        ]
        assert (document.notices, min(sizes) >= 6) == ((), True), (theme.slug, min(sizes))


def test_loading_again_restores_the_files_and_adds_nothing():
    before = list(Theme.objects.values())
    Theme.objects.filter(slug="pets").update(title="Changed")
    Theme.objects.create(**before[0] | {"slug": "withdrawn"})
    load_themes()
    assert list(Theme.objects.values()) == before
