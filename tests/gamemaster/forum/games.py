"""Small games for the tests of the forum and of notices."""

from django.urls import reverse

from gamemaster.forum import letters
from gamemaster.forum.posts import Draft
from gamemaster.games import acts, seats
from tests.gamemaster.table import client_of, resolve, started, sweep, user

MARKER = "zebra-marker"

POWERS = """
ruleset: diplomacy3
map:
  borders: {paris: [berlin, london, rome], rome: [tirana, vlore], tirana: [vlore]}
factions:
  france: {provinces: [paris]}
  germany: {provinces: [berlin]}
  italy:
    provinces: [rome]
    armies: {1: {hq: rome, infantry: {corps: 1, in: [rome]}, cavalry: {corps: 1, in: [rome]}}}
  britain: {provinces: [london], played: false}
  albania: {provinces: [tirana, vlore], played: false}
"""

FRONTIER = """
ruleset: lotw
map: {borders: {29: [33, 28], 33: [35], 28: [27], 27: [26]}}
factions:
  numidia: {provinces: [35, 33], money: {33: 20000}}
  carthage: {provinces: [28, 29], money: {29: 37000}}
  egypt: {provinces: [26, 27]}
"""


def three_nations(**fields):
    """France, Germany and Italy are played; Britain and Albania are not."""
    return started("france", "germany", "italy", case=POWERS, **fields)


def battle(**fields):
    """Carthage has attacked Numidia, and Egypt looks on. Gives the game and the battle."""
    game = started("numidia", "carthage", "egypt", ruleset="lotw", case=FRONTIER, **fields)
    resolve(game, carthage="from 29 to 33 37000 attack", numidia="", egypt="")
    return game, acts.pending(game.current_phase()).matters[0]


def act(game, faction, kind, matter, **values):
    acts.act(game, user(faction), kind, matter.id, values, opening=game.current_phase().opening, as_gm=False)
    sweep(game)


def replace(game, faction, successor):
    seats.give(game, game.gm, faction, user(successor))


def write(game, sender, *to, subject="A plan", text=MARKER):
    return letters.send(game, to, subject, Draft(user(sender), text)).thread


def at(game, name, *args):
    return reverse(name if ":" in name else f"forum:{name}", args=[game.code, *args])


def text_of(name, address):
    """The page as that user, or with none a guest, gets it."""
    response = client_of(name).get(address)
    assert response.status_code == 200
    return response.text
