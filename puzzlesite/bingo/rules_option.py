"""The tick box for the rules page, in the editor and on a saved set."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy


def rules_page_field() -> forms.BooleanField:
    return forms.BooleanField(
        label=gettext_lazy("Add rules for a substitute"),
        help_text=gettext_lazy("With the call on which each card wins, to check a winner without a screen."),
        required=False,
    )


def wants_rules_page(chosen: Mapping[str, Any]) -> bool:
    """The box is hidden while the caller sheet is unticked, so a tick left in it must then print nothing."""
    return bool(chosen["caller_sheet"] and chosen["rules_page"])
