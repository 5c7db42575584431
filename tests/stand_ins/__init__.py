"""Sign-in providers and a mail server on loopback. `python -m tests.stand_ins` runs them for a person to try."""
