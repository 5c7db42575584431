"""Writing a file so that it is either whole or not there."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yields a scratch path to write to, which replaces `path` only if the block succeeds."""
    draft = path.parent / f".puzzlesite-{secrets.token_hex(4)}.part"
    try:
        yield draft
        draft.replace(path)
    finally:
        # On a full disk, SQLite leaves its journal or log beside the draft.
        for leftover in path.parent.glob(f"{draft.name}*"):
            leftover.unlink()
