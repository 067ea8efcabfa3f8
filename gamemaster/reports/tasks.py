"""The Celery task that draws chronicles' films. Each is a row, so a lost or repeated task does no harm."""

from gamemaster.celery import app
from gamemaster.reports import film

SECONDS_FOR_A_FILM = 240  # after which a worker takes it for a failure


@app.task(soft_time_limit=SECONDS_FOR_A_FILM, time_limit=SECONDS_FOR_A_FILM + 30)
def sweep() -> None:
    film.draw_next()
