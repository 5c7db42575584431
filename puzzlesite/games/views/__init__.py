"""Starting a game, the caller's screen and pupils' screens."""
