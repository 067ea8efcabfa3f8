import pytest

from tests.gamemaster.forum.games import powers


@pytest.fixture
def game(db):
    return powers()
