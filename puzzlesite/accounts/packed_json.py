"""Reading a large JSON object in little more memory than its file takes. `json.load` needs up to ten times as much.

The lists and objects directly inside it keep their members as UTF-8 text, and parse one at a time when it is wanted.
"""

import codecs
import json
import re
from collections.abc import Iterator, Mapping
from typing import IO, Any

# Both are far above what an account can hold: the largest set is about a million characters.
_LONGEST_MEMBER = 6_000_000
_MOST_MEMBERS = 1_000_000
_LEAST_READ = 250_000
_SPACE = re.compile(r"[ \t\r\n]*")
_AFTER_A_VALUE = re.compile(r"[ \t\r\n,:\]}]")


class PackedList:
    def __init__(self, texts: list[bytes]) -> None:
        self._texts = texts

    def __iter__(self) -> Iterator[Any]:
        """What a loop changes in a member is kept, as it would be in a list."""
        for place, text in enumerate(self._texts):
            yield (member := json.loads(text))
            self._texts[place] = _packed(json.dumps(member, ensure_ascii=False))


class PackedObject(Mapping[str, Any]):
    def __init__(self, texts: dict[str, bytes]) -> None:
        self._texts = texts

    def __getitem__(self, key: str) -> Any:
        return json.loads(self._texts[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def read_object(file: IO[bytes]) -> dict[str, Any]:
    """Raises ValueError for anything but one whole JSON object."""
    reader, found = _Reader(file), dict[str, Any]()
    for key in reader.names():
        if reader.next_mark() == "[":
            found[key] = PackedList([reader.value() for _ in reader.members("[", "]")])
        elif reader.next_mark() == "{":
            found[key] = PackedObject({name: reader.value() for name in reader.names()})
        else:
            found[key] = json.loads(reader.value())
    if reader.next_mark():
        raise ValueError("Something follows the object")
    return found


def _packed(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


class _Reader:
    """Moves through a file, holding only the text of the value that it has reached."""

    def __init__(self, file: IO[bytes]) -> None:
        encoding = json.detect_encoding(file.read(4))
        file.seek(0)
        self._file, self._decoder = file, codecs.getincrementaldecoder(encoding)("surrogatepass")
        self._text, self._place, self._members = "", 0, 0

    def next_mark(self) -> str:
        """The next character that is not a space, without passing it. It is empty at the end of the file."""
        while True:
            space = _SPACE.match(self._text, self._place)
            assert space
            self._place = space.end()
            if self._place < len(self._text) or not self._read_more():
                return self._text[self._place : self._place + 1]

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops at the start of each, for the caller to read it."""
        self._pass(opening)
        first = True
        while self.next_mark() != closing:
            if not first:
                self._pass(",")
            first, self._members = False, self._members + 1
            if self._members > _MOST_MEMBERS:
                raise ValueError("Too many members")
            yield
        self._pass(closing)

    def names(self) -> Iterator[str]:
        """An object's keys. It stops at the start of each one's value."""
        for _ in self.members("{", "}"):
            if not isinstance(name := json.loads(self.value()), str):
                raise ValueError("A key is not text")
            self._pass(":")
            yield name

    def value(self) -> bytes:
        self.next_mark()
        while (end := self._end_of_value()) is None:
            if not self._read_more():
                raise ValueError("A value is broken")
        start, self._place = self._place, end
        return _packed(self._text[start:end])

    def _end_of_value(self) -> int | None:
        """None until what follows it has been read too, since a number that is cut short is still a number."""
        try:
            _, end = json.JSONDecoder().raw_decode(self._text, self._place)
        except json.JSONDecodeError:
            return None
        return end if _AFTER_A_VALUE.match(self._text, end) else None

    def _pass(self, mark: str) -> None:
        if self.next_mark() != mark:
            raise ValueError(f"Expected {mark}")
        self._place += 1

    def _read_more(self) -> bool:
        rest = self._text[self._place :]
        if len(rest) >= _LONGEST_MEMBER:
            raise ValueError("A member is too long")
        data = self._file.read(max(_LEAST_READ, min(len(rest), _LONGEST_MEMBER - len(rest))))
        self._text, self._place = rest + self._decoder.decode(data, final=not data), 0
        return bool(data)
