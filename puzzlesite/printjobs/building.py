"""The one function that builds a job, in a worker or in the web process. Times come from the database's clock."""

import logging
import time
from datetime import timedelta

from django.db.models import F, Q
from django.db.models.functions import Now

from generators.printing import to_pdf
from puzzlesite.printjobs.models import PrintJob
from puzzlesite.printjobs.orders import order_from_json

PATIENCE = timedelta(seconds=8)
MAX_ATTEMPTS = 3
_REPORT_SECONDS = 0.15

State = PrintJob.State
logger = logging.getLogger(__name__)


def build(key: str, by: str) -> None:
    """Builds the job unless someone else is, or has. So a message delivered twice does nothing."""
    job = PrintJob.objects.filter(key=key)
    unclaimed = job.filter(Q(state=State.WAITING) | Q(state=State.BUILDING, deadline__lt=Now()))
    unclaimed.filter(attempts__gte=MAX_ATTEMPTS).update(state=State.FAILED)
    if not unclaimed.update(
        state=State.BUILDING, attempts=F("attempts") + 1, built_by=by, deadline=Now() + PATIENCE
    ):
        return
    building, reported = job.filter(state=State.BUILDING), time.monotonic()

    def report(done: int, pages: int) -> None:
        nonlocal reported
        if time.monotonic() - reported > _REPORT_SECONDS or done == pages:
            building.update(pages_done=done, pages=pages, deadline=Now() + PATIENCE)
            reported = time.monotonic()

    try:
        content = to_pdf(order_from_json(job.values_list("order", flat=True).get()).document(), report)
    except Exception:
        logger.exception("A PDF could not be built")
        building.update(state=State.FAILED)
    else:
        # Every build of an order gives the same bytes, so it does not matter who finishes first.
        building.update(state=State.DONE, content=content)
