"""The date and time part of Excel's format codes."""

import datetime
import re

Moment = datetime.date | datetime.time | datetime.timedelta

# Excel shows these built-in formats as the reader's computer prefers, so 3/4/26 could be either of two days.
LOCAL_DATE_CODES = {14: "d mmmm yyyy", 22: "d mmmm yyyy h:mm"}

_DAY_ZERO = datetime.datetime(1899, 12, 30)
_FIELD = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]")
_ELAPSED = {"h": 3600, "m": 60, "s": 1}


def date_shown(value: Moment, tokens: list[tuple[str, str]]) -> str:
    """Each token of the code comes with what it prints if it is no part of a date."""
    moment = _as_datetime(value)
    codes = [token.lower() for token, _ in tokens]
    fields = list(filter(_FIELD.fullmatch, codes))
    twelve_hour = "am/pm" in codes or "a/p" in codes
    # Programs give this code to any time, and nobody wants 9:30:00 on a card.
    if fields == ["h", "mm", "ss"] and not twelve_hour and not moment.second:
        return f"{moment.hour}:{moment:%M}"
    if not fields:
        return str(value)
    if "0" not in codes:
        moment = (moment + datetime.timedelta(milliseconds=500)).replace(microsecond=0)
    decimals = iter(f"{moment:%f}")
    pieces, seen = [], 0
    for code, (_, literal) in zip(codes, tokens, strict=True):
        if code in fields:
            pieces.append(_field(moment, code, _means_minutes(fields, seen), twelve_hour))
            seen += 1
        elif code in ("am/pm", "a/p"):
            pieces.append(code.upper().split("/")[moment.hour >= 12])
        else:
            pieces.append(next(decimals, "0") if code == "0" else literal)
    return "".join(pieces)


def _as_datetime(value: Moment) -> datetime.datetime:
    if isinstance(value, datetime.timedelta):
        return _DAY_ZERO + value
    if isinstance(value, datetime.time):
        return datetime.datetime.combine(_DAY_ZERO, value)
    return (
        value if isinstance(value, datetime.datetime) else datetime.datetime.combine(value, datetime.time())
    )


def _means_minutes(fields: list[str], place: int) -> bool:
    """The letter m is the month, unless it comes after hours or before seconds."""
    return (place > 0 and "h" in fields[place - 1]) or any(
        "s" in code for code in fields[place + 1 : place + 2]
    )


def _field(moment: datetime.datetime, code: str, minutes: bool, twelve_hour: bool) -> str:
    if code[0] == "[":  # A length of time, which does not start again at 24 or 60.
        seconds = int((moment - _DAY_ZERO).total_seconds())
        return f"{seconds // _ELAPSED[code[1]]:0{len(code) - 2}}"
    if code[0] == "y":
        return f"{moment:%y}" if len(code) < 3 else str(moment.year)
    if len(code) > 2 and code[0] == "d":
        return f"{moment:%a}" if len(code) == 3 else f"{moment:%A}"
    if len(code) > 2 and code[0] == "m":
        return {3: f"{moment:%b}", 5: f"{moment:%B}"[0]}.get(len(code), f"{moment:%B}")
    number = {
        "d": moment.day,
        "m": moment.minute if minutes else moment.month,
        "h": (moment.hour % 12 or 12) if twelve_hour else moment.hour,
        "s": moment.second,
    }[code[0]]
    return f"{number:0{min(len(code), 2)}}"
