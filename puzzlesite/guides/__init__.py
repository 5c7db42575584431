"""Short help pages for teachers."""
