"""Tests with real processes. They fail, and never skip, where PostgreSQL or Redis is not installed."""

from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.services.stack import Stack


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.services)


@contextmanager
def fresh_stack():
    # Not `tmp_path`, whose parents PostgreSQL's user may not enter.
    with TemporaryDirectory(prefix="gamemaster-stack-") as folder, closing(Stack(folder)) as stack:
        yield stack


@pytest.fixture(scope="session")
def migrated_cluster():
    with fresh_stack() as stack:
        stack.make_cluster()
        yield stack.cluster


@pytest.fixture
def stack(migrated_cluster):
    """A migrated PostgreSQL and a Redis of the test's own, both running. It starts the rest itself."""
    with fresh_stack() as stack:
        stack.copy_cluster(migrated_cluster)
        stack.postgres.start()
        stack.redis.start()
        yield stack
