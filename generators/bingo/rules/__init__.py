"""The rules of a game. Each takes a state and gives the next one, or raises a Refusal.

Nothing here reads a clock or a database. Every claim, wherever it is shown, is decided in `judging`.
"""
