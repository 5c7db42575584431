from django.db import connection

from puzzlesite.celery import app
from puzzlesite.printjobs import workers
from puzzlesite.printjobs.building import build


@app.task(name="puzzlesite.build_pdf")
def build_pdf(key: str) -> None:
    """Only the job's key passes through Redis; words and names stay in the database."""
    try:
        workers.note_present()
        build(key, by="worker")
    finally:
        connection.close()  # The next job may be days away.
