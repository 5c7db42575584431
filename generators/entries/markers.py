"""Bullets and running numbers, which go only when the whole list has them."""

import itertools

import regex

from generators.text import tidy
from generators.translation import gettext

_BULLET = regex.compile(r"(?:[•◦▪▫■□●○‣⁃∙·➢➤►✓✔☐\uf0a7\uf0b7\uf0d8\uf0fc] ?|[-–—*+] )(?=.)")
_RUNNING_NUMBER = regex.compile(r"\(?([0-9]{1,4})(?:[.):] |\)|\.(?![0-9]))(?=.)")


def without_markers(lines: list[str], notices: list[str]) -> list[str]:
    """The lines must be tidy. A notice is added when markers were removed."""
    if len(lines) < 2:
        return lines
    if all(_BULLET.match(line) for line in lines):
        notices.append(gettext("Removed the bullet from the start of each line"))
        return [tidy(_BULLET.sub("", line, count=1)) for line in lines]
    if not _RUNNING_NUMBER.match(lines[0]):
        return lines
    marks = [mark for line in lines if (mark := _RUNNING_NUMBER.match(line))]
    if len(marks) == len(lines) and is_numbering([int(mark[1]) for mark in marks]):
        notices.append(gettext("Removed the running number from the start of each line"))
        return [tidy(line[mark.end() :]) for line, mark in zip(lines, marks, strict=True)]
    return lines


def is_numbering(numbers: list[int]) -> bool:
    """Mostly counting up in ones: a deleted line or a second list leaves a jump, but German dates leap."""
    in_step = sum(after - before == 1 for before, after in itertools.pairwise(numbers))
    return 4 * in_step >= 3 * (len(numbers) - 1)
