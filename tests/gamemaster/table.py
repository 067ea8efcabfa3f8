"""Setting up and playing games in tests, through the same functions as the pages."""

import re
from datetime import timedelta
from io import StringIO

import time_machine
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from gamemaster import jobs
from gamemaster.accounts.models import User
from gamemaster.games import gm, seats, sheets, store
from gamemaster.games.models import Heartbeat
from gamemaster.games.opening import blank_game, use_case
from gamemaster.notify import invitations

PASSWORD = "correct horse"

# France's 5 corps in Metz face Germany's 1 in Mainz; Germany has 2 more in Kiel.
BORDER_WAR = """
ruleset: diplomacy3
map:
  borders: {metz: [paris, mainz, bern], mainz: [berlin, bern], berlin: [kiel]}
factions:
  france:
    provinces: [paris, metz]
    armies: {1: {hq: paris, infantry: {corps: 5, in: [metz]}}}
  germany:
    provinces: [berlin, mainz, kiel]
    armies:
      1: {hq: berlin, infantry: {corps: 1, in: [mainz]}}
      2: {hq: kiel, infantry: {corps: 2, in: [kiel]}}
  switzerland: {provinces: [bern], played: false}
"""


def user(name):
    return User.objects.filter(username=name).first() or User.objects.create_user(
        name, f"{name}@example.org", PASSWORD
    )


def client_of(name):
    """A client signed in under that name, or a guest's for none."""
    client = Client()
    if name:
        client.force_login(user(name))
    return client


def lobby(ruleset="diplomacy3", case=None, **fields):
    """Its GM is called `gm`. A case is the first position, and with an inline map it is quick."""
    game = blank_game(ruleset, title="Test game", gm=user("gm"))
    if case:
        use_case(game, case.encode())
    for name, value in fields.items():
        setattr(game, name, value)
    game.save()
    return game


def started(*factions, ruleset="diplomacy3", case=None, **fields):
    """Each faction's player has the faction's id as a user name."""
    game = lobby(ruleset, case, **fields)
    for faction in factions:
        seats.give(game, game.gm, faction, user(faction))
        invitations.accept(game, user(faction))
    gm.start(game, game.gm)
    return sweep(game)


def border_war(**fields):
    return started("france", "germany", case=BORDER_WAR, **fields)


def send(game, faction, text, ready=False, by=None):
    phase = game.current_phase()
    return sheets.save(
        game, user(by or faction), faction, text, opening=phase.opening, revision=None, ready=ready
    )


def sweep(game):
    """Runs what beat would, on a server that has never been down."""
    Heartbeat.objects.update(at=timezone.now())
    jobs.sweep_once()
    game.refresh_from_db()
    assert game.failures == 0, "the game failed to advance: see the captured log"
    return game


def resolve(game, **orders):
    """Sends the sheets, and presses Resolve."""
    for faction, text in orders.items():
        send(game, faction, text)
    gm.close(game, game.gm, game.current_phase().opening)
    return sweep(game)


def at_deadline(game, **after):
    """A context in which it is the phase's deadline, or that much later."""
    return time_machine.travel(game.current_phase().deadline + timedelta(**after), tick=False)


def import_in_time(export):
    """Before any frozen export's deadline, since a game that is imported after it comes in paused."""
    with time_machine.travel("2026-01-01"):
        call_command("import_game", export, stdout=StringIO())


def position(game):
    return store.load_position(game.current_phase())


def with_linked_map(page):
    """A page's text, and that of the map which a browser would load into it."""
    scripts = re.findall(r'<script src="([^"]+/drawings/[^"]+)"', page)
    return page + "".join(client_of(None).get(script).text for script in scripts)
