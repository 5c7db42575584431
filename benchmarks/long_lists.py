"""CPU time for the largest lists allowed, beside the release. Name scripts from made_up_lists.py to try others."""

import sys

from benchmarks.made_up_lists import longest_list
from benchmarks.report import heading, ms, row
from benchmarks.side_by_side import today_and_release

CARDS = 200


def words_box(pairs: list[tuple[str, str]]) -> str:
    return "\n".join(f"{entry}\t{clue}" for entry, clue in pairs)


def main(scripts: list[str]) -> None:
    heading(f"1,000 long entries with clues, {CARDS} cards", "Today", "Release 1", "Times as fast")
    with today_and_release() as timers:
        for timed in timers:
            timed("preview", numbers="on", cards=1)  # The first request loads the site.
        for script in scripts:
            form = {"words": words_box(longest_list(script, "preview")), "cards": CARDS, "caller_sheet": "on"}
            for name, job, arguments in (
                ("first preview", "preview", form),
                ("PDF with its caller sheet", "pdf", {"pairs": longest_list(script, "pdf"), "cards": CARDS}),
            ):
                today, release = (timed(job, **arguments) for timed in timers)
                row(f"{script}: {name}", ms(today), ms(release), f"{release / today:.1f}")


if __name__ == "__main__":
    main(sys.argv[1:] or ["Chinese", "Arabic"])
