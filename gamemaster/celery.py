import os

from celery import Celery

# Every entry point imports this module first, through the package.
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamemaster.settings")

app = Celery("gamemaster")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.update(
    # Turns go first (on Redis, that is 0), so that a slow forum or mail server holds up no game.
    task_routes={
        "gamemaster.channels.tasks.*": {"priority": 6},
        "gamemaster.notify.tasks.*": {"priority": 9},
        "gamemaster.practice.tasks.*": {"priority": 9},
        "gamemaster.reports.tasks.*": {"priority": 9},
        "gamemaster.workshop.tasks.*": {"priority": 9},
    },
    worker_prefetch_multiplier=1,
)
app.autodiscover_tasks()
