"""Searches on paper: sheets and their keys."""
