"""A number, date or time as an Excel format code shows it, with English names and marks."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from themes.importing.date_formats import date_shown

_LONGEST_CODE = 255  # Excel's own limit.
_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_FRACTION = re.compile(r"(?:(?P<whole>[#0?,]+) +)?[#0?]+ ?/ ?(?P<below>[1-9][0-9]{0,5}|[#0?]+)")
_THOUSANDS = re.compile(r"(?<=[0-9])(?=(?:[0-9]{3})+$)")
_PLACEHOLDERS = ("0", "#", "?")
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


def shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    sections = _sections(code[:_LONGEST_CODE])
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return date_shown(value, [(token, _literal(token)) for token in sections[0]])
    if not isinstance(value, int | float) or abs(value) > 1e300 or not math.isfinite(value):
        return str(value)
    # The second section is for negative numbers, and brings its own sign. The third is for zero.
    place = 1 if value < 0 else 2 if value == 0 else 0
    if place and place < len(sections) and not re.search(r"\[[<>=]", code):
        return _number(abs(value), sections[place]).strip()
    text = _number(abs(value), sections[0]).strip()
    return "-" + text if value < 0 and re.search("[1-9]", text) else text


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    """What a token prints when it stands for no part of the value. Colours and padding print nothing."""
    if len(token) == 1 or token[0].isalpha():
        return token
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")


def _number(value: float, tokens: list[str]) -> str:
    general = f"{value:.15g}"
    if not (places := [place for place, token in enumerate(tokens) if token in _PLACEHOLDERS]):
        text = "".join(general if token.lower() in ("general", "@") else _literal(token) for token in tokens)
        return text if text and not any(token[0] in "ymdh" for token in tokens) else general
    exact = Decimal(general).scaleb(2 * tokens.count("%"))
    start, end = places[0] - (tokens[places[0] - 1 : places[0]] == ["."]), places[-1] + 1
    while tokens[end : end + 1] and tokens[end] in (",." if "/" not in tokens else "/0123456789"):
        end += 1
    before, digits, after = tokens[:start], tokens[start:end], tokens[end:]
    if fraction := _FRACTION.fullmatch("".join(map(_literal, digits))):
        text = _fraction(exact, fraction["below"], mixed=bool(fraction["whole"]))
    elif mark := next((token for token in digits if token.lower() in ("e+", "e-")), ""):
        text = _scientific(exact, digits[: digits.index(mark)], mark, digits[digits.index(mark) + 1 :])
    else:
        text = _decimal(exact, digits)
    return "".join([*map(_literal, before), text, *map(_literal, after)])


def _fraction(value: Decimal, below: str, *, mixed: bool) -> str:
    whole, part = divmod(Fraction(value), 1) if mixed else (0, Fraction(value))
    if below[0] in _PLACEHOLDERS:
        top, bottom = part.limit_denominator(10 ** min(len(below), 6) - 1).as_integer_ratio()
    else:  # A fixed denominator is never cancelled down.
        top, bottom = math.floor(part * int(below) + Fraction(1, 2)), int(below)
    if mixed and top in (0, bottom):
        return str(whole + top // bottom)
    return f"{whole} {top}/{bottom}" if whole else f"{top}/{bottom}"


def _scientific(value: Decimal, digits: list[str], mark: str, power_digits: list[str]) -> str:
    point = digits.index(".") if "." in digits else len(digits)
    step = max(1, point)  # ##0.0E+0 keeps to powers of a thousand.
    power = value.adjusted() // step * step if value else 0
    if _rounded(value.scaleb(-power), len(digits[point + 1 :])) >= 10**step:
        power += step
    sign = "-" if power < 0 else "+" * (mark[1] == "+")
    return f"{_decimal(value.scaleb(-power), digits)}{mark[0]}{sign}{abs(power):0{len(power_digits)}}"


def _decimal(value: Decimal, tokens: list[str]) -> str:
    while tokens[-1:] == [","]:  # Each of these divides by a thousand.
        value, tokens = value.scaleb(-3), tokens[:-1]
    point = tokens.index(".") if "." in tokens else len(tokens)
    left, right = tokens[:point], [token for token in tokens[point + 1 :] if token in _PLACEHOLDERS]
    whole, _, part = f"{_rounded(value, len(right)):f}".partition(".")
    whole, part = whole.lstrip("0").zfill(left.count("0")), part.rstrip("0").ljust(right.count("0"), "0")
    whole = _THOUSANDS.sub(",", whole) if "," in left else _among_literals(whole, left)
    # Excel leaves a bare point after 2 in the format 0.##, which would be a misprint on a card.
    return f"{whole}.{part}" if part else whole or "0" * ("?" not in tokens)


def _among_literals(digits: str, tokens: list[str]) -> str:
    """Placeholders fill from the right, as in 000-0000, and the first takes any digits left over."""
    text = ""
    for token in reversed(tokens):
        if token in _PLACEHOLDERS:
            digits, text = digits[:-1], digits[-1:] + text
        else:
            text = _literal(token) + text
    return digits + text


def _rounded(value: Decimal, places: int) -> Decimal:
    return value.quantize(Decimal(1).scaleb(-places), context=_ROUNDING)
