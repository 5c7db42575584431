"""How an entry's face is drawn in a square or a row."""
