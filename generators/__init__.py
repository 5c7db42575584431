"""The puzzles and their pages, in plain Python: no Django, database, clock or global random state."""
