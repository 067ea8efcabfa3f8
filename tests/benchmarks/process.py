"""What a benchmark's own process does."""

import os
from importlib import import_module

import django


def measure(name, folder, quick):
    for variable in ("DATABASE_URL", "REDIS_URL", "SITE_URL", "DEBUG"):  # never a real server's
        os.environ.pop(variable, None)
    # One account sets everything up.
    for limit in ("BOT_SEATS", "EARLY_TURNS", "INVITATIONS", "REVISIONS", "SHEET_BYTES"):
        os.environ[f"LIMIT_{limit}"] = "1000000000/s"
    os.environ.update(
        GAMEMASTER_DATA=folder, DJANGO_SETTINGS_MODULE="tests.benchmarks.settings", EMAIL_URL="dummymail://"
    )
    django.setup()
    return list(import_module(f"tests.benchmarks.{name}").measure(quick))
