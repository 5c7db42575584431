"""The bingo editor and its share links."""
