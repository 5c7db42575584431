"""File formats. Each module turns one format into cells, and `generators.entries` makes a list of those."""
