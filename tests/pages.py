"""Reading a reply as a browser would."""

import html
import json
import re
from functools import lru_cache

from bs4 import BeautifulSoup


@lru_cache(maxsize=8)
def _parsed(markup):
    # A preview's outlines are most of a page, and hold no text.
    return BeautifulSoup(re.sub(r'(?s)<svg (?:width="0"|viewBox).*?</svg>', "", markup), "html.parser")


def parts_of(response, selector):
    return _parsed(response.text).select(selector)


def texts_of(response, selector):
    return [" ".join(part.get_text().split()) for part in parts_of(response, selector)]


def text_of(response, selector=None):
    """What a person reads in the page, or in the parts of it that match."""
    if not selector:
        return " ".join(_parsed(response.text).get_text().split())
    return " ".join(texts_of(response, selector))


def state_of(response, selector):
    """What a script is told."""
    return json.loads(parts_of(response, selector)[0]["data-state"])


def found_anywhere(response, entries):
    """The entries that are anywhere in a reply: its text, attributes, JSON or headers."""
    sent = html.unescape(f"{response.text}\n{dict(response.headers)}\n{response.cookies}")
    sent = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), sent)
    return [entry for entry in entries if entry in sent]


def form_with(page, button):
    """The address and fields that a browser would send for the button with this text or label."""
    (pressed, *_) = [b for b in parts_of(page, "button") if button in (b.text.strip(), b.get("aria-label"))]
    form, data = pressed.find_parent("form"), {}
    for field in form.select("input[name], textarea[name], select[name]"):
        if field.name == "select":
            value = (field.select_one("option[selected]") or field.option)["value"]
        elif field.get("type") == "file" or (
            field.get("type") in ("checkbox", "radio") and not field.has_attr("checked")
        ):
            continue
        else:
            value = field.text.removeprefix("\n") if field.name == "textarea" else field.get("value")
        data.setdefault(field["name"], []).append(
            ("on" if field.get("type") == "checkbox" else "") if value is None else value
        )
    if pressed.has_attr("name"):
        data[pressed["name"]] = [pressed.get("value", "")]
    here = f"{page.request['PATH_INFO']}?{page.request.get('QUERY_STRING', '')}".rstrip("?")
    return pressed.get("formaction") or form.get("action") or here, data


def press(client, page, button, **typed):
    address, data = form_with(page, button)
    return client.post(address, data | typed, follow=True)
