"""Bingo on paper: cards, their pages and the caller sheet."""
