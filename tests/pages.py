"""Reading a reply as a browser would."""

import html
import json
import re

from bs4 import BeautifulSoup


def parts_of(response, selector):
    return BeautifulSoup(response.text, "html.parser").select(selector)


def texts_of(response, selector):
    return [" ".join(part.get_text().split()) for part in parts_of(response, selector)]


def text_of(response, selector=None):
    """What a person reads in the page, or in the parts of it that match."""
    if not selector:
        return " ".join(BeautifulSoup(response.text, "html.parser").get_text().split())
    return " ".join(texts_of(response, selector))


def state_of(response, selector):
    """What a script is told."""
    return json.loads(parts_of(response, selector)[0]["data-state"])


def found_anywhere(response, entries):
    """The entries that are anywhere in a reply: its text, attributes, JSON or headers."""
    sent = html.unescape(f"{response.text}\n{dict(response.headers)}\n{response.cookies}")
    sent = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), sent)
    return [entry for entry in entries if entry in sent]
