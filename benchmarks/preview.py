"""CPU time for one preview beside the release: through all of Django, with a new seed and nothing fitted before."""

import statistics

from benchmarks.report import heading, ms, row, verdict
from benchmarks.side_by_side import Timer, today_and_release
from benchmarks.timing import OCEAN

RUNS = 31
# Its share is close to the target, so it needs a steadier figure.
RUNS_OF_USUAL = 301
LONG_LIST = [f"{first} {second}" for first in OCEAN for second in OCEAN][:1000]
USUAL = "30 cards"
LOOKED_AT = "2,000 cards, turning to the last card"
CASES: dict[str, dict[str, object]] = {
    "1 card": {"cards": 1},
    USUAL: {"cards": 30},
    "200 cards": {"cards": 200},
    "200 cards, 4 per page, last page": {"cards": 200, "per_page": 4, "page": 50},
    "200 cards, caller sheet": {"cards": 200, "page": 201},
    "2,000 cards": {"cards": 2000},
    LOOKED_AT: {"cards": 2000, "page": 2000},
    "2,000 cards, a new deal opened at its last card": {"cards": 2000, "page": 2000},
    "200 cards, a new list of 1,000 phrases": {"cards": 200, "words": "\n".join(LONG_LIST)},
    "Get ideas": {"action": "ideas", "description": "ocaen animals and dinosaurs for a kindergarten class"},
}


def preview(timed: Timer, name: str, run: int) -> float:
    form = {"words": "\n".join(OCEAN), "seed": f"{run} {name}", "free": "on", "caller_sheet": "on"} | CASES[
        name
    ]
    if name == LOOKED_AT:  # The editor asks for the forecast as soon as it shows the first card.
        timed("preview", **form, action="forecast")
    return timed("preview", **form)


def main() -> None:
    heading("Preview", "Today", "Release 1", "Share", "Target")
    with today_and_release() as timers:
        for name in CASES:
            # They take turns, so that a busy machine slows both alike. The first turn loads what is needed.
            runs = RUNS_OF_USUAL if name == USUAL else RUNS
            _, *turns = [[preview(timed, name, run) for timed in timers] for run in range(runs + 1)]
            today, release = map(statistics.median, zip(*turns, strict=True))
            if name == USUAL:
                target = verdict("16/31", today / release <= 16 / 31)
            else:
                limit = 200 if name == "Get ideas" else 50
                target = verdict(ms(limit), today <= limit)
            row(name, ms(today), ms(release), f"{today / release:.2f}", target)


if __name__ == "__main__":
    main()
