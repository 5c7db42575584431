"""Word lists: the sample, and reading a teacher's file."""
