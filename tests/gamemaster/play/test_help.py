"""Help is on every table, and open until a player has given orders for a real turn."""

import pytest
from django.urls import reverse

from tests.gamemaster.table import client_of, resolve, send, started

pytestmark = pytest.mark.django_db


def test_help_outlasts_the_set_up_and_then_stays_folded():
    game = resolve(started("julii", "gaul", ruleset="lotw"), julii="capital 5")

    def table(name):
        return client_of(name).get(reverse("play:table", args=[game.code])).text

    assert '<details id="help" class="note" open>' in table("julii")
    send(game, "julii", "from 5 to 7 1000")
    for name in ("julii", "gm", None):
        assert '<details id="help" class="note">' in table(name)
