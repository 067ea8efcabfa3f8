"""The product's settings, with one more address."""

from gamemaster.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.urls"
