"""Bingo: from a teacher's list to dealt cards, a call order and winners."""

from generators.bingo.calls import call_label, call_order, plan_name, planned_calls
from generators.bingo.cards import Card
from generators.bingo.checking import Verdict, Winners, check, first_winners
from generators.bingo.forecasting import Forecast, forecast
from generators.bingo.recipe import Recipe
from generators.bingo.versions import deal
from generators.entries.lists import EntryList, read_entries
from generators.entries.maths import maths_facts

__all__ = [
    "Card",
    "EntryList",
    "Forecast",
    "Recipe",
    "Verdict",
    "Winners",
    "call_label",
    "call_order",
    "check",
    "deal",
    "first_winners",
    "forecast",
    "maths_facts",
    "plan_name",
    "planned_calls",
    "read_entries",
]
