import random

import pytest
from django.core.cache import cache
from django.utils import translation

from gamemaster.games.models import game
from tools import translations


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        for domain in translations.domains().values():
            translations.compile_catalogues(domain)


@pytest.fixture(autouse=True)
def _fresh_process_state():
    cache.clear()
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def _same_dice_every_run(request, monkeypatch):
    source = random.Random(request.node.name)
    monkeypatch.setattr(game, "token_hex", lambda size: source.randbytes(size).hex())
