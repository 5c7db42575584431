import pytest
from hypothesis import given
from hypothesis import strategies as st

from generators.bingo import maths_facts
from generators.entries.maths import KINDS
from generators.refusal import Refusal


def is_true(answer, question):
    left, sign, right, *total = question.replace("?", answer).split()
    a, b = int(left), int(right)
    return {"×": a * b, "÷": b and a / b, "+": a + b, "−": a - b}[sign] == int(total[-1] if total else answer)


@given(
    st.lists(st.sampled_from(list(KINDS)), min_size=1, unique=True),
    st.lists(st.integers(1, 20), min_size=1, max_size=12),
    st.integers(10, 200),
    st.text(max_size=4),
)
def test_every_fact_is_true_and_has_its_own_answer(kinds, tables, up_to, seed):
    facts = maths_facts(kinds, tables=tables, up_to=up_to, seed=seed)
    assert 9 <= len(set(facts.entries)) == len(set(facts.clues)) <= 75
    assert all(is_true(answer, question) for answer, question in facts.pairs)
    assert facts.notices == ()


def test_one_table_is_that_table_and_mixed_kinds_share_the_answers():
    assert maths_facts(["times"], tables=[7], seed="s").pairs == [
        (str(7 * n), f"{n} × 7") for n in range(1, 13)
    ]
    clues = maths_facts(["addition", "subtraction"], seed="s").clues
    assert abs(sum("+" in clue for clue in clues) - len(clues) / 2) <= 1


def test_a_table_is_needed_for_times_and_division():
    with pytest.raises(Refusal, match="which tables"):
        maths_facts(["division"], seed="s")
