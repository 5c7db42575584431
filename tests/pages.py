"""Reading a reply as a browser would."""

import html
import re

from bs4 import BeautifulSoup


def parts_of(response, selector):
    return BeautifulSoup(response.text, "html.parser").select(selector)


def texts_of(response, selector):
    return [" ".join(part.get_text().split()) for part in parts_of(response, selector)]


def text_of(response, selector=":root"):
    """What a person reads in the page, or in the parts of it that match."""
    return " ".join(texts_of(response, selector))


def found_anywhere(response, entries):
    """The entries that are anywhere in a reply: its text, attributes, JSON or headers."""
    sent = html.unescape(f"{response.text}\n{dict(response.headers)}\n{response.cookies}")
    sent = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), sent)
    return [entry for entry in entries if entry in sent]
