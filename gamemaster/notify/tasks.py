from gamemaster.celery import app


@app.task
def sweep() -> None:
    pass
