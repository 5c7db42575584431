"""The last release, unpacked from git's history, so that a benchmark can measure it in the same run."""

import io
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

from tests.servers import Site

RELEASE = "49a26e2"
_ROOT = Path(__file__).parent.parent
_scratch = tempfile.TemporaryDirectory(prefix="puzzlesite-release-")


@cache
def released_tree() -> Path:
    """Its source. It runs on today's packages, and on those in peers.txt that it alone needs."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", RELEASE], cwd=_ROOT, capture_output=True, check=True
    )
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(_scratch.name)
    return Path(_scratch.name)


def released_site(folder: Path, **settings: str) -> Any:
    """Like `Site`, with a database and static files of its own making."""
    (folder / "static").mkdir()
    return Site(folder, command=(sys.executable, released_tree() / "manage.py", "serve"), **settings)
