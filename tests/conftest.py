import random

import pytest
from django.core.cache import cache
from django.utils import translation

from gamemaster.forum import markup
from gamemaster.games import report_events
from gamemaster.games.models import game
from gamemaster.reports import own_cache, preparing
from gamemaster.reports.file_cache import PAGES, PICTURES
from tools import translations


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        for domain in translations.domains().values():
            translations.compile_catalogues(domain)


@pytest.fixture(autouse=True)
def _fresh_process_state():
    for kept in (cache, markup.rendered, own_cache, PAGES, PICTURES):
        kept.clear()
    report_events.forget()
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def _same_dice_every_run(request, monkeypatch):
    source = random.Random(request.node.name)
    monkeypatch.setattr(game, "token_hex", lambda size: source.randbytes(size).hex())


@pytest.fixture(autouse=True)
def _no_pictures_unasked(monkeypatch):
    """A sweep would draw one for each new report."""
    monkeypatch.setattr(preparing, "AT_A_GO", 0)
