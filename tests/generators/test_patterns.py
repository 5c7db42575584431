from hypothesis import given

from generators.bingo import call_order, deal, first_winners
from tests.generators.test_dealing import recipes


def has_line(rows, called):
    size = len(rows)
    diagonals = [[rows[i][i] for i in range(size)], [rows[i][-1 - i] for i in range(size)]]
    return any(called.issuperset(line) for line in [*rows, *zip(*rows, strict=True), *diagonals])


@given(recipes())
def test_winners_are_the_first_cards_with_a_line(recipe):
    cards, calls = deal(recipe)[:30], call_order(recipe)
    winners = first_winners(cards, calls)
    assert not any(has_line(card.rows, {None, *calls[: winners.call - 1]}) for card in cards)
    assert list(winners.cards) == [
        c.number for c in cards if has_line(c.rows, {None, *calls[: winners.call]})
    ]
