"""Signing in, and taking or deleting all of a teacher's data."""
