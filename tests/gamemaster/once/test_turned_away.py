"""A form whose page has gone, or is no longer its writer's, is shown to them."""

import pytest

from gamemaster.games import gm, seats
from tests.gamemaster.once.tab import browser, form_on
from tests.gamemaster.play.test_battle_pages import BATTLE, attacked
from tests.gamemaster.table import border_war, user

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        (BATTLE, {"form": "dispute", "dispute-reason": "I <b>won"}),
        ("forum/battle-1-2/", {"text": "I <b>won", "markup": "markdown"}),
    ],
)
def test_a_form_for_a_battle_that_a_rollback_removed(path, fields):
    game, gaul = attacked(), browser("gaul")
    address = game.get_absolute_url() + path
    tokens = form_on(gaul, address)
    gm.roll_back(game, game.gm, 1, "A slip")
    page = gaul.post(address, tokens | fields)
    assert (page.status_code, "<pre>I &lt;b&gt;won</pre>" in page.text) == (404, True)
    assert ("has removed this battle" in page.text) == (path == BATTLE)


def test_a_letter_from_a_seat_that_was_lost_meanwhile():
    game, france = border_war(), browser("france")
    address = game.get_absolute_url() + "letters/new/"
    tokens = form_on(france, address)
    seats.give(game, game.gm, "france", user("heir"))
    page = france.post(address, tokens | {"to": "germany", "subject": "Peace", "text": "Dear Kaiser"})
    assert (page.status_code, "Dear Kaiser" in page.text) == (403, True)


def test_no_password_is_shown_and_nothing_from_the_form_of_somebody_else():
    ann, fields = browser("ann"), {"text": "My words", "password": "Open sesame"}
    tokens = form_on(ann, "/accounts/me/")
    page = ann.post("/games/gone/forum/agora/", tokens | fields).text
    assert ("My words" in page, "Open sesame" in page) == (True, False)
    assert "My words" not in browser("bob").post("/games/gone/forum/agora/", tokens | fields).text


def test_a_body_too_large_to_read_is_not_read_for_an_address_that_is_no_page(settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10
    assert browser("ann").post("/nowhere/", {"text": "x" * 100}).status_code == 404
