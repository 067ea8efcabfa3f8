"""Games with something to report, and ways to read their pages."""

import csv
import io
import re
from html import unescape

from django.urls import reverse
from django.utils.html import strip_tags

from gamemaster.games import gm, seats
from tests.gamemaster.table import BORDER_WAR, client_of, lobby, resolve, started, sweep, user

ATTACK = "army 1 attack mainz from metz"
HOSTILE = "[/code]@everyone<b>"
# France's hidden figures (D1.5), chosen so that no coordinate or sum spells them.
SECRET_WAR = BORDER_WAR.replace(
    "    provinces: [paris, metz]\n",
    "    provinces: [paris, metz]\n    experience: {land: 37.73}\n    morale: {land: 123.71}\n",
)


def war(**fields):
    """France has taken Mainz, in report 1."""
    return resolve(started("france", "germany", case=SECRET_WAR, **fields), france=ATTACK)


def under_way(ruleset):
    """A person, `one`, and the fewest bots have played on the bundled map until turn 1 has a report."""
    game = lobby(ruleset)
    first, *others = game.ruleset.seats_on(game.board)[: max(game.ruleset.players[0], 2)]
    seats.give(game, game.gm, first, user("one"))
    for faction in others:
        seats.give(game, game.gm, faction, None)
    gm.start(game, game.gm)
    sweep(game)
    while not game.reports.filter(turn__gte=1).exclude(published_at=None).exists():
        resolve(game)
    return game


def at(game, name, *args):
    return reverse(f"reports:{name}", args=[game.code, *args])


def get(name, address, **headers):
    """As that user or, with none, a guest."""
    response = client_of(name).get(address, headers=headers)
    assert response.status_code == 200, address
    return response


def words(markup):
    """What a reader sees, without the map."""
    return " ".join(unescape(strip_tags(re.sub(r"(?s)<svg.*?</svg>", "", markup).replace("<", " <"))).split())


def read(name, address, **headers):
    return words(get(name, address, **headers).text)


def found(pattern, markup):
    return [unescape(text) for text in re.findall(pattern, markup, re.DOTALL)]


def rows_of(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


def roll_back(game):
    gm.roll_back(game, game.gm, gm.last_report(game).number, "A slip")
    game.refresh_from_db()
