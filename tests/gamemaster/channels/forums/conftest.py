import pytest

from gamemaster.games import gm
from tests.gamemaster.by_link import seated
from tests.gamemaster.channels.forums.playing import KINDS, code_from_gm, connect, running, say
from tests.gamemaster.channels.forums.stand_in import IVAN
from tests.gamemaster.reports.reading import SECRET_WAR
from tests.gamemaster.table import lobby, sweep


@pytest.fixture(params=KINDS)
def forum(request, settings, monkeypatch):
    with running(request.param, settings, monkeypatch) as forum:
        yield forum


@pytest.fixture
def war(db, forum):
    """Nobody has an account, and its title is too much for a subject."""
    game = lobby(case=SECRET_WAR, title="🔥🔥 " + "The very great war " * 5)
    seated(game, "france", "Ivan")
    seated(game, "germany", "Fritz")
    gm.start(game, game.gm)
    return sweep(game)


@pytest.fixture
def game(war, forum):
    """Ivan plays France from the forum, and has never opened the site."""
    assert "The connection works" in connect(war, forum)
    assert "You now play France" in say(war, forum, IVAN, f"Hello! {code_from_gm(war, forum.kind, 'france')}")
    return war
