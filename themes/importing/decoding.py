"""The text of a teacher's file, however it was saved."""

from typing import NamedTuple

import chardet

# chardet has no way to prefer Windows-1252, the commonest code page by far. Given Central European, Cyrillic, Greek,
# Hebrew or Mac Roman as well, it takes a list such as £1, ½ or 2 × 3 for one of those. docs/lists.md has the figures.
_LIKELY = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 cp1254 cp1256 cp932 gb18030 cp949".split()
)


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
