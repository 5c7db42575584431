"""The one function that builds a job, in a worker or in the web process. Times come from the database's clock."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.db.models.functions import Now

from generators.printing import Document, to_pdf
from generators.slow_work import checking
from puzzlesite.printjobs.models import PrintJob
from puzzlesite.printjobs.orders import order_from_json

PATIENCE = timedelta(seconds=8)
MAX_ATTEMPTS = 3
_REPORT_SECONDS = 0.15

State = PrintJob.State
logger = logging.getLogger(__name__)


def logged_pdf(
    make_document: Callable[[], Document], progress: Callable[[int, int], None] | None = None, by: str = "web"
) -> bytes:
    """Every PDF that the site builds comes through here. The line holds nothing that a teacher typed."""
    start = time.monotonic()
    document = make_document()
    content = to_pdf(document, progress)
    facts = len(document.labels), len(content), time.monotonic() - start, by
    logger.info("Built a PDF: pages=%d bytes=%d seconds=%.2f by=%s", *facts)
    return content


def build(key: str, by: str) -> None:
    """Builds the job unless someone else is, or has. So a message delivered twice does nothing."""
    job = PrintJob.objects.filter(key=key)
    unclaimed = job.filter(Q(state=State.WAITING) | Q(state=State.BUILDING, deadline__lt=Now()))
    unclaimed.filter(attempts__gte=MAX_ATTEMPTS).update(state=State.FAILED)
    if not unclaimed.update(
        state=State.BUILDING, attempts=F("attempts") + 1, built_by=by, pages=0, deadline=Now() + PATIENCE
    ):
        return
    building = job.filter(state=State.BUILDING)
    reports = _Reports(building)
    try:
        with checking(reports.still_going):
            order = order_from_json(job.values_list("order", flat=True).get())
            content = logged_pdf(order.document, reports.page_done, by)
    except Exception:
        logger.exception("A PDF could not be built")
        building.update(state=State.FAILED)
    except BaseException:
        # It was stopped, which is not the job's fault. Whoever still wants it takes over at once.
        building.update(attempts=F("attempts") - 1, pages=0, deadline=Now())
        raise
    else:
        # Every build of an order gives the same bytes, so it does not matter who finishes first.
        building.update(state=State.DONE, content=content, pages_done=reports.pages, pages=reports.pages)


class _Reports:
    """Tells the job's row how far the build has got, which also shows that it is alive."""

    def __init__(self, job: QuerySet[PrintJob]) -> None:
        self._job, self._due = job, time.monotonic() + _REPORT_SECONDS
        self._done = self.pages = 0

    def page_done(self, done: int, pages: int) -> None:
        # The last page counts only once the file is stored, or a builder that died just then would seem to be done.
        self._done, self.pages = min(done, pages - 1), pages
        if done == 1:
            self._due = 0
        self.still_going()

    def still_going(self) -> None:
        if time.monotonic() > self._due:
            progress = {"pages_done": self._done, "pages": self.pages} if self.pages else {}
            self._job.update(deadline=Now() + PATIENCE, **progress)
            self._due = time.monotonic() + _REPORT_SECONDS
