import pytest

from generators.entries.faces import face_of

CODE = "0123456789abcdef"


@pytest.mark.parametrize(
    ("entry", "picture", "words", "alternative_text", "speech"),
    [
        ("otter", "", "otter", "otter", "otter"),
        ("🐙", "🐙", "", "🐙", "🐙"),
        ("🐙 octopus", "🐙", "octopus", "🐙 octopus", "octopus"),
        ("🍎 + 🍎", "", "🍎 + 🍎", "🍎 + 🍎", "🍎 + 🍎"),
        ("© 1999", "", "© 1999", "© 1999", "© 1999"),
        (f"[picture:{CODE}]", CODE, "", "a picture", ""),
        (f"[picture:{CODE}] our hamster", CODE, "our hamster", "our hamster", "our hamster"),
        ("[picture:cat]", "", "[picture:cat]", "[picture:cat]", "[picture:cat]"),
    ],
)
def test_an_entry_is_words_or_a_picture_with_a_caption(entry, picture, words, alternative_text, speech):
    face = face_of(entry)
    assert (face.emoji or face.photo, face.words) == (picture, words)
    assert (face.alternative_text, face.speech) == (alternative_text, speech)
