"""Today's source and the release's, each in a process of its own that times the jobs it is sent."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.release import released_tree

# Given the name of a job in timed_jobs.py and its arguments, it returns milliseconds of CPU.
Timer = Callable[..., float]
_HERE = Path(__file__).parent


@contextmanager
def today_and_release() -> Iterator[tuple[Timer, Timer]]:
    with _timer(_HERE.parent) as today, _timer(released_tree()) as release:
        yield today, release


@contextmanager
def _timer(source: Path) -> Iterator[Timer]:
    with tempfile.TemporaryDirectory() as data:
        settings = {
            "PYTHONPATH": str(source),
            "PUZZLESITE_DATA_DIR": data,
            "DJANGO_SETTINGS_MODULE": "puzzlesite.settings",
        }
        with subprocess.Popen(
            [sys.executable, "-P", _HERE / "timed_jobs.py"],
            env=os.environ | settings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:

            def timed(job: str, **arguments: object) -> float:
                assert process.stdin
                assert process.stdout
                print(json.dumps([job, arguments]), file=process.stdin, flush=True)
                return float(process.stdout.readline())

            yield timed
