import pytest

from gamemaster.channels import registry
from gamemaster.channels.discord import deferring
from tests.gamemaster.channels.pigeon import Pigeon
from tests.gamemaster.reports.reading import SECRET_WAR
from tests.gamemaster.table import started


@pytest.fixture(autouse=True)
def _discord_is_answered_inline(monkeypatch):
    """However busy the machine is."""
    monkeypatch.setattr(deferring, "PATIENCE", 600)


@pytest.fixture
def pigeon(monkeypatch, settings):
    settings.WEBHOOK_HOSTS = ["forum.example.org"]
    monkeypatch.setitem(registry.channels(), "pigeon", (pigeon := Pigeon()).channel)
    return pigeon


@pytest.fixture
def war(db):
    return started("france", "germany", case=SECRET_WAR)


@pytest.fixture
def game(war, pigeon):
    """France plays by pigeon."""
    pigeon.connect(war)
    pigeon.tie(war, "france")
    return war
