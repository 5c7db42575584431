import regex

from generators.text import graphemes


def test_graphemes_follow_unicode_for_every_character_beside_itself_and_a_letter():
    texts = [f"a{character}{character}a" for character in map(chr, range(0x10000))]
    whole = regex.compile(r"\X")
    assert [text for text in texts if graphemes(text) != whole.findall(text)] == []
