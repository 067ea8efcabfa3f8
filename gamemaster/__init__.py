"""The web server."""

from pathlib import Path

from gamemaster.celery import app as celery_app
from rules.core import old_paths

old_paths.serve(Path(__file__).with_name("moved.toml"))

__all__ = ["celery_app"]
