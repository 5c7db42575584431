"""From characters to positioned glyphs: fonts, direction, shaping and fitting."""
