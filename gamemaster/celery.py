import os

from celery import Celery

# Every entry point imports this module first, through the package.
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gamemaster.settings")

app = Celery("gamemaster")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
