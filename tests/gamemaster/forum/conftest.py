import pytest

from tests.gamemaster.forum.games import three_nations


@pytest.fixture
def game(db):
    return three_nations()
