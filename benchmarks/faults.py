"""How long a teacher waits for 2,000 cards when Redis or the worker fails. Needs Redis and PostgreSQL."""

import signal
import tempfile
import time
from pathlib import Path

from benchmarks.report import heading, row, verdict
from tests.services.district import District

FAULTS = {
    "no fault": (5, "", 0),
    "Redis killed": (5, "redis", signal.SIGKILL),
    "Redis frozen": (5, "redis", signal.SIGSTOP),
    "no worker": (30, "idle worker", signal.SIGKILL),
    "worker killed mid-build": (30, "busy worker", signal.SIGKILL),
}


def main() -> None:
    heading("Downloading 2,000 cards", "Wait", "Target")
    for name, (target, victim, number) in FAULTS.items():
        with tempfile.TemporaryDirectory() as folder, District(Path(folder)) as district:
            district.start_worker()
            link = district.new_link(2000)
            if victim == "redis":
                district.redis.process.send_signal(number)
            elif victim == "idle worker":
                district.signal_worker(number)
            start = time.perf_counter()
            if victim == "busy worker":
                district.interrupt_build(link, number)
            assert district.teacher.get(link + "cards.pdf").content.startswith(b"%PDF")
            seconds = time.perf_counter() - start
            row(name, f"{seconds:.1f} s", verdict(f"{target} s", seconds <= target))
            if victim == "idle worker":
                link, start = district.new_link(1999), time.perf_counter()
                assert district.teacher.get(link + "cards.pdf").content.startswith(b"%PDF")
                seconds = time.perf_counter() - start
                row("  the next download", f"{seconds:.1f} s", verdict("5 s", seconds <= 5))


if __name__ == "__main__":
    main()
