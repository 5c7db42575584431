"""Marks for the text that people read. It stays English until a program installs a translator, as the site does."""

from gettext import NullTranslations
from typing import Protocol


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


_translator: Translator = NullTranslations()


def install(translator: Translator) -> None:
    global _translator
    _translator = translator


def gettext(message: str) -> str:
    return _translator.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _translator.ngettext(one, many, count)


def gettext_noop(message: str) -> str:
    """Marks a constant, which is translated where it is shown."""
    return message
