"""Bingo: from a teacher's list to dealt cards, a call order and winners."""

from generators.bingo.calls import call_label, call_order
from generators.bingo.dealing import Card, deal
from generators.bingo.entries import EntryList, read_entries
from generators.bingo.forecasting import Forecast, forecast
from generators.bingo.maths import maths_facts
from generators.bingo.patterns import Verdict, Winners, check, first_winners
from generators.bingo.planning import plan_name, planned_calls
from generators.bingo.recipe import Recipe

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
