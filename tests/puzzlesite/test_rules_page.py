from dataclasses import replace

import pytest
from django.contrib.auth.models import AnonymousUser

from generators.bingo import deal, planned_calls
from generators.printing import BingoLook
from puzzlesite.bingo.documents import caller_sheet_download
from puzzlesite.bingo.models import Draw
from puzzlesite.bingo.stored import LOOK
from tests import pdfs
from tests.pages import form_with, parts_of, texts_of
from tests.puzzlesite.builders import HTMX, RECIPE, address_of, make_draw, make_set
from tests.puzzlesite.test_bingo_command import OCEAN, bingo
from tests.puzzlesite.test_bingo_editor import filled
from tests.winning import winning_calls

pytestmark = pytest.mark.django_db

SMALL = replace(RECIPE, cards=4)


def expected(recipe, names=()):
    rows = winning_calls(deal(recipe), planned_calls(recipe))
    return rows | {card: f"{name} {rows[card]}" for card, name in enumerate(names, 1)}


def table_in(content):
    return pdfs.winning_calls_on(pdfs.pages(content)[-1:])


def test_a_look_without_the_page_is_stored_as_it_always_was():
    assert "rules_page" not in LOOK.encode(BingoLook(caller_sheet=True))
    assert LOOK.decode(LOOK.encode(BingoLook(rules_page=True))).rules_page


def test_the_flag_brings_the_caller_sheet_with_it(tmp_path):
    result = bingo("--words", OCEAN, "--seed=tide", "--cards=4", "--rules-page", "--pdf", tmp_path / "a.pdf")
    *_, sheet, table = pdfs.pages((tmp_path / "a.pdf").read_bytes())
    assert pdfs.calls_on([sheet]) == result["calls"]
    assert pdfs.winning_calls_on([table]) == expected(SMALL)


def test_the_preview_lists_cards_that_it_has_not_drawn(client):
    page = client.post("/bingo/", filled(rules_page="on", cards=4, page=99, names="Amy\nBen"), headers=HTMX)
    _, *rows = parts_of(page, ".sheet table")[-1].select("tr")
    assert [row.get_text(" ", strip=True) for row in rows] == [
        f"{card} {calls}" for card, calls in expected(SMALL, ["Amy", "Ben"]).items()
    ]


def test_a_link_keeps_the_page_and_unticking_the_caller_sheet_drops_it(client):
    client.post("/bingo/", filled(action="share", rules_page="on"))
    assert parts_of(client.get(Draw.objects.get().get_absolute_url()), "#id_rules_page[checked]")
    page = client.post("/bingo/", filled(rules_page="on", caller_sheet=False, page=99), headers=HTMX)
    assert "card 30" in texts_of(page, ".sheet caption")[0]


def test_a_reprint_of_one_card_lists_the_whole_class(signed_in, teacher):
    item = make_set(teacher, SMALL, pupils=["Amy", "Ben"])
    address = address_of(item, item.handouts.get().school_class, "cards.pdf")
    content = signed_in.get(f"{address}&cards=2&caller_sheet=on&rules_page=on").content
    assert len(pdfs.pages(content)) == 3
    assert table_in(content) == expected(SMALL, ["Amy", "Ben"])


def test_a_set_saved_with_the_page_offers_it_again_for_added_cards(signed_in, teacher):
    item = make_set(teacher, SMALL)
    item.adopt(SMALL, BingoLook(rules_page=True))
    item.save()
    page = signed_in.post(f"{item.get_absolute_url()}more-cards/", {"more": 1}, follow=True)
    assert len(texts_of(page, ".sheet caption")) == len(item.sample().labels) == 1
    _, chosen = form_with(page, "Download PDF")
    file = f"{item.get_absolute_url()}cards.pdf"
    assert table_in(signed_in.get(file, chosen).content) == expected(replace(SMALL, cards=5))
    del chosen["caller_sheet"]
    assert len(pdfs.pages(signed_in.get(file, chosen).content)) == 1


def test_a_games_changes_are_listed_in_the_order_that_was_planned(rf, teacher):
    planned = replace(SMALL, ending="one-winner", absent=(3,))
    handout = make_set(teacher, planned, pupils=["Amy"]).handouts.get()
    request = rf.get("/")
    request.user = AnonymousUser()
    changes = {"pattern": "corners", "out_of_play": [2], "cards": 6}
    response = caller_sheet_download(request, make_draw(planned), 2, handout, rules_page=True, **changes)
    sheet, table = pdfs.pages(response.content)
    calls = pdfs.calls_on([sheet])
    assert calls == list(planned_calls(planned, 2))
    assert "Pattern: Four corners" in sheet.extract_text()
    assert "may not end as planned" in sheet.extract_text()
    rows = winning_calls(deal(replace(SMALL, cards=6)), calls, "corners", [2])
    assert pdfs.winning_calls_on([table]) == rows | {1: f"Amy {rows[1]}"}

    unchanged = caller_sheet_download(
        request, make_draw(planned, rules_page=True), 2, handout, out_of_play=[3]
    )
    (sheet,) = pdfs.pages(unchanged.content)
    assert "may not end as planned" not in sheet.extract_text()
