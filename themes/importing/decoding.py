"""The text of a teacher's file, however it was saved."""

from typing import NamedTuple

import chardet

# What Notepad, Excel and TextEdit write. Among all encodings, a short list is too easily taken for a rare one.
# With fewer than these, whole alphabets could never be guessed. docs/lists.md has the figures.
_LIKELY = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 "
    "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 mac-roman cp932 gb18030 cp949"
).split()


class FileText(NamedTuple):
    text: str
    encoding: str

    @property
    def is_legacy(self) -> bool:
        """Whether a wrong guess of code page could have changed its letters."""
        return not self.encoding.startswith("utf") and not self.text.isascii()


def decode(data: bytes, encoding: str = "") -> FileText:
    """Without an `encoding`, it is detected. What does not look like text is left for UTF-8 to find fault with."""
    encoding = encoding or (
        chardet.detect(data, include_encodings=_LIKELY, compat_names=False, max_bytes=len(data) or 1)[
            "encoding"
        ]
        or "utf-8"
    )
    return FileText(data.decode(encoding), encoding)
