"""Debian's Chromium against a live server, with the embedded worker running as it does in `serve`."""

import os
import shutil

import pytest
from django.conf import settings

from gamemaster import jobs
from tests.gamemaster.table import client_of

WIDE = {"viewport": {"width": 1366, "height": 820}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright  # `make test` does not install it

    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright runs an event loop in this thread
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def visit(browser, live_server):
    """`visit(name, path, **PHONE)` opens a page as that user, or a guest. A script's error fails the test."""
    contexts, errors = [], []

    def open_page(name, path="/", **options):
        context = browser.new_context(base_url=live_server.url, **WIDE | options)
        contexts.append(context)
        if name:
            session = client_of(name).cookies[settings.SESSION_COOKIE_NAME]
            context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def worker(live_server, transactional_db):
    with jobs.embedded_worker():
        yield
