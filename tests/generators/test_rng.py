import hashlib
from collections import Counter

import pytest

from generators.rng import Stream, fresh_seed, read_seed


def test_a_stream_is_the_documented_hash():
    block = hashlib.shake_256(b'["tide", "cards"]' + bytes(8)).digest(8)
    stream = Stream("tide", "cards")
    assert [stream.below(2**32), stream.below(2**32)] == [
        int.from_bytes(block[:4]),
        int.from_bytes(block[4:]),
    ]


def test_a_seed_cannot_run_into_its_purpose():
    assert Stream("ab", "c").code(12) != Stream("a", "bc").code(12)


def test_bounded_draws_are_unbiased():
    # Taking a plain remainder would put half of these in the first third.
    stream = Stream("bias")
    assert 900 < sum(stream.below(3 * 2**30) < 2**30 for _ in range(3000)) < 1100


def test_every_order_is_as_likely_as_any_other():
    stream = Stream("orders")
    orders = Counter(tuple(stream.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


@pytest.mark.parametrize("limit", [0, -1, 2**32 + 1])
def test_an_impossible_bound_is_an_error_not_a_hang(limit):
    with pytest.raises(ValueError, match="limit"):
        Stream("x").below(limit)


def test_a_typed_seed_is_tidied_and_a_blank_one_is_fresh():
    assert read_seed("  cafe\u0301  au lait ") == "café au lait"
    assert read_seed(" ", "spare") == "spare"
    assert len({read_seed(""), read_seed(""), fresh_seed()}) == 3


def test_a_fresh_seed_can_be_typed_in_capitals_but_a_teachers_own_keeps_its_case():
    assert [read_seed(typed) for typed in ("BC2DF-GH3JK", "Ocean-Waves")] == ["bc2df-gh3jk", "Ocean-Waves"]


@pytest.mark.parametrize("first", [2**32 - 1, 2**32 - 4, 2**32 - 5, 2**32 - 8])
def test_a_sample_turns_down_the_same_values_as_single_draws(first):
    one, other = Stream("a"), Stream("a")
    one._values, other._values = iter([first, 3, 5]), iter([first, 3, 5])
    assert (one.sample(range(7), 1), next(one._values)) == ([other.below(7)], next(other._values))
