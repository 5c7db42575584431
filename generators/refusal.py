"""The one exception for input that cannot be used."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any


class Refusal(ValueError):
    """A sentence for the teacher, and the name of the field that it belongs beside."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return self.message


def require_range(field: str, what: str, value: int, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise Refusal(field, f"{what} must be from {low:,} to {high:,}, not {value:,}.")


def require_choice(field: str, what: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        raise Refusal(field, f"{what} must be one of {', '.join(map(str, choices))}, not {value}.")


def require_length(field: str, what: str, text: str, limit: int) -> None:
    if len(text) > limit:
        raise Refusal(field, f"{what} can have up to {limit:,} characters, and this has {len(text):,}.")


def require_types(value: Any) -> None:
    """For a dataclass that may come from JSON, where 5.0 would pass for 5 and fail much later."""
    for field in fields(value):
        if field.type in (int, str, bool) and type(getattr(value, field.name)) is not field.type:
            raise Refusal(field.name, f"“{field.name}” is the wrong kind of value.")
