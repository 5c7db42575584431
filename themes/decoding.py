"""The text of a teacher's file, however it was saved."""

import codecs
from typing import NamedTuple

import charset_normalizer
import regex
from django.utils.translation import gettext

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Western words seldom have three accented letters together, or a sign or capital in the middle. Other
# alphabets are full of them when misread as Western.
_NOT_WESTERN = regex.compile(
    r"[^\x00-\x7f\s’«»“”]{3}|\p{L}[\xa1-\xac\xae-\xb3\xb5\xb6\xb8-\xbf]\p{L}|\p{Ll}[À-ÖØ-Þ]"
)
_KANA = regex.compile(r"[ぁ-ヶ]{2}")
_NOT_JAPANESE = regex.compile(r"[\ufffd\uff61-\uff9f]")
_LEGACY = [
    "cp1250",
    "cp1251",
    "cp1253",
    "cp1254",
    "cp1255",
    "cp1256",
    "mac_roman",
    "cp932",
    "gb18030",
    "cp949",
]


class FileText(NamedTuple):
    text: str
    notices: tuple[str, ...] = ()


def decode(data: bytes) -> FileText:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return FileText(data.decode(encoding))
    # Unmarked UTF-16 has zeros in every other place. A stray NUL in other text is reported later.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > max(len(data) // 20, 4 * min(even, odd), 2):
        return FileText(data.decode("utf-16-be" if even > odd else "utf-16-le"))
    try:
        return FileText(data.decode("utf-8"))
    except UnicodeDecodeError:
        encoding = _guess(data)
    notice = gettext(
        "The file is not UTF-8, so it was read as {encoding}; if it looks wrong, save it as UTF-8"
    ).format(encoding=encoding)
    return FileText(data.decode(encoding), (notice,))


def _guess(data: bytes) -> str:
    # Detectors need more than a short list to tell Western text from its neighbours, and it is the likeliest.
    western = data.decode("cp1252", errors="replace")
    if "\ufffd" not in western and not _NOT_WESTERN.search(western):
        return "cp1252"
    # Nor can they tell a short Japanese list from Korean, but only Japanese comes out with kana.
    japanese = data.decode("cp932", errors="replace")
    if _KANA.search(japanese) and not _NOT_JAPANESE.search(japanese):
        return "cp932"
    match = charset_normalizer.from_bytes(data, cp_isolation=["cp1252", *_LEGACY]).best()
    return match.encoding if match else "cp1252"
