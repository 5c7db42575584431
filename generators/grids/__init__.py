"""Directions and scanning, for every kind of search."""
