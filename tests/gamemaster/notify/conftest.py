import socket

import pytest

from tests.gamemaster.forum.games import three_nations


@pytest.fixture
def game(db, mailoutbox):
    """Under way, with the mail about its start already read."""
    game = three_nations()
    mailoutbox.clear()
    return game


@pytest.fixture
def closed_port():
    """Ours, with nobody listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
