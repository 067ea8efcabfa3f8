import re

import pytest

from gamemaster.games.schedule import Schedule
from tests.gamemaster.forum.games import three_nations
from tests.gamemaster.table import client_of, resolve

pytestmark = pytest.mark.django_db


def zones(text):
    return set(re.findall(r"\d{4}, \d\d:\d\d (UTC|\w+/\w+)", text))


@pytest.mark.parametrize(
    ("chosen", "browser", "shown"),
    [("UTC", "Asia/Tokyo", "UTC"), ("", "Asia/Tokyo", "Asia/Tokyo"), ("", "UTC", "Europe/Sofia")],
)
def test_times_are_in_the_profiles_zone_else_the_browsers_else_the_games(mailoutbox, chosen, browser, shown):
    game, client = three_nations(schedule=Schedule("Europe/Sofia", days=(6,))), client_of("france")
    client.cookies["time_zone"] = browser
    client.post("/accounts/me/", {"time_zone": chosen})
    assert zones(client.get("/").text) == {shown}
    mailoutbox.clear()
    resolve(game)
    assert [zones(message.body) for message in mailoutbox if message.to == ["france@example.org"]] == [
        {shown}
    ]
