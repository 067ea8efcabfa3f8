import pytest

from tests.gamemaster.reports.reading import war


@pytest.fixture
def game(db):
    return war()
