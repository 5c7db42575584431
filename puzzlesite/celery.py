"""The Celery app. There is no result backend: a job's row is the truth about it."""

from typing import Any

from celery import Celery, signals
from django.conf import settings
from kombu import Connection

app = Celery("puzzlesite", broker=settings.REDIS_URL or None)
app.conf.update(
    task_default_queue="puzzlesite",
    task_ignore_result=True,
    task_publish_retry=False,
    worker_prefetch_multiplier=1,
    worker_enable_remote_control=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
)


def impatient_connection() -> Connection:
    """For the web process, where a teacher is waiting. With the defaults a frozen Redis blocks for ever."""
    options = {"socket_timeout": 1, "socket_connect_timeout": 1, "max_retries": 0}
    return app.connection_for_write(transport_options=options)


@signals.setup_logging.connect
def _keep_the_sites_logging(**kwargs: Any) -> None:
    """Having a receiver stops Celery from replacing the formatter that keeps private text out of logs."""
