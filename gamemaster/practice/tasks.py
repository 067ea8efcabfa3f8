from gamemaster.celery import app
from gamemaster.practice import keeping


@app.task
def sweep() -> None:
    keeping.expire()
    keeping.clear_abandoned()
