"""Browsing the ready-made lists, and teachers' own."""
