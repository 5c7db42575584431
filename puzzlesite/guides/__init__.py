"""The home page, and short help pages for teachers."""
