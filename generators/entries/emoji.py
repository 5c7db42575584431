"""Telling emoji from text, one grapheme at a time."""

import regex

_EMOJI = regex.compile(
    r"(?!.*\ufe0e)(?:\p{Emoji_Presentation}|\p{Emoji}.*[\ufe0f\u20e3\u200d\p{Emoji_Modifier}])"
)
# Pasted pictures often lose the selector that asks for colour. Signs such as © and ↔ stay text.
_BARE_EMOJI = regex.compile(
    r"[\p{Extended_Pictographic}&&[\u2600-\u27bf\U0001f000-\U0001faff]--[♀♂♠♣♥♦✔✖]]$", regex.V1
)


def is_emoji(grapheme: str) -> bool:
    return bool(_EMOJI.match(grapheme) or _BARE_EMOJI.match(grapheme))
