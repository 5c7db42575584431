"""Calling a game on screen, and checking winners."""
