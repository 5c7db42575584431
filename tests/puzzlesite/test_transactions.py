import pytest
from django.db import connection

from generators.refusal import Refusal
from generators.slow_work import run_slowly
from puzzlesite.classes import roll
from puzzlesite.classes.models import SchoolClass
from puzzlesite.web.transactions import atomically


def test_slow_work_is_done_once_and_outside_the_transaction(teacher):
    outside, depths = len(connection.savepoint_ids), []

    def slow(name):
        depths.append(len(connection.savepoint_ids))
        return name.upper()

    @atomically
    def inner():
        return roll.new_class(teacher, run_slowly(slow, "b"))

    @atomically
    def save():
        roll.new_class(teacher, "first")
        roll.new_class(teacher, run_slowly(slow, "a"))
        return inner()

    assert save().name == "B"
    assert sorted(SchoolClass.objects.values_list("name", flat=True)) == ["A", "B", "first"]
    assert depths == [outside, outside]


def test_slow_work_that_is_refused_can_be_caught_and_otherwise_saves_nothing(teacher):
    def refuse():
        raise Refusal("target", "No such plan.")

    @atomically
    def save(catching):
        roll.new_class(teacher, "3A")
        try:
            run_slowly(refuse)
        except catching as refusal:
            return refusal.message

    with pytest.raises(Refusal):
        save(catching=KeyError)
    assert not SchoolClass.objects.exists()
    assert save(catching=Refusal) == "No such plan."
    assert SchoolClass.objects.count() == 1


def test_work_that_differs_at_every_try_still_ends(db):
    numbers = iter(range(100))
    assert atomically(lambda: run_slowly(str, next(numbers)))() == "8"
