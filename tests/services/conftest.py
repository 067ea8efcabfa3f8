"""Tests with real processes. They fail, and never skip, where PostgreSQL or Redis is not installed."""

import signal
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.services.club import open_club
from tests.services.stack import EmbeddedStack, fresh_stack, running_stack


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.services)


@pytest.fixture(scope="session", autouse=True)
def _tear_down_when_terminated():
    """The servers have sessions of their own, so a run that is cancelled would leave them running."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    yield
    signal.signal(signal.SIGTERM, before)


@pytest.fixture(scope="session")
def migrated_cluster():
    with fresh_stack() as stack:
        stack.make_cluster()
        yield stack.cluster


@pytest.fixture
def stack(migrated_cluster):
    """A migrated PostgreSQL and a Redis of the test's own, both running. It starts the rest itself."""
    with running_stack(migrated_cluster) as stack:
        yield stack


@pytest.fixture
def embedded_stack():
    """A migrated SQLite file. The test starts `web`."""
    with fresh_stack(EmbeddedStack) as stack:
        stack.run("python", "manage.py", "migrate")
        yield stack


@pytest.fixture(scope="module")
def clubs():
    """Starting a server takes longer than breaking it, so a club goes on from test to test."""
    with ExitStack() as servers:
        yield servers, []


@pytest.fixture
def club(request, clubs, migrated_cluster):
    servers, standing = clubs
    if not standing:
        stack = servers.enter_context(running_stack(migrated_cluster))
        standing.append(open_club(stack, stack.worker, stack.beat))
    failed = request.session.testsfailed
    yield standing[0]
    if request.session.testsfailed > failed:
        standing.clear()
        servers.close()


@pytest.fixture
def embedded_club(embedded_stack):
    return open_club(embedded_stack)


def pytest_terminal_summary(terminalreporter):
    """What each test of faults counted."""
    for report in terminalreporter.stats.get("passed", []):
        if tally := dict(report.user_properties).get("tally"):
            counts = ", ".join(f"{name} {value}" for name, value in tally.items())
            terminalreporter.write_line(f"{report.head_line}: {counts}")
