"""The Celery tasks that draw new reports and chronicles' films. A lost or repeated one does no harm."""

from gamemaster import jobs
from gamemaster.celery import app
from gamemaster.reports import film, preparing

SECONDS_TO_DRAW = 240  # after which a worker takes it for a failure


@app.task
def sweep() -> None:
    for report_id in preparing.claim():
        jobs.queue(prepare_report.name, report_id)
    if film.is_due():
        jobs.queue(draw_film.name)


@app.task(soft_time_limit=SECONDS_TO_DRAW, time_limit=SECONDS_TO_DRAW + 30)
def prepare_report(report_id: int) -> None:
    preparing.prepare(report_id)


@app.task(soft_time_limit=SECONDS_TO_DRAW, time_limit=SECONDS_TO_DRAW + 30)
def draw_film() -> None:
    film.draw_next()
