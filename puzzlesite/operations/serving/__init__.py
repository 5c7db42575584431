"""What `puzzlesite serve` runs under uvicorn: one front process for games, and a pool of helpers for the rest."""
