"""Players who take their turns over HTTP and keep every receipt, and the audit that follows a fault."""

import json
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import NamedTuple

import httpx

from tests.services.stack import eventually

SET_UP = """
import json
from gamemaster.accounts.models import User
from gamemaster.api.tokens import issue

games = {"ready": table.border_war(), "other": table.border_war(), "deadline": table.border_war(early=False)}
games["moves"] = table.resolve(table.started("red", "blue", ruleset="imperator"))
tokens = {user.username: issue(user, "faults") for user in User.objects.all()}
print(json.dumps([{name: [game.pk, game.code] for name, game in games.items()}, tokens]))
"""
REPLAY = """
from django.conf import settings
from django.core.management import call_command
from gamemaster.games.models import Game

for game in Game.objects.all():
    call_command("export_game", game.code, settings.DATA / "export.json.gz")
    call_command("verify_game", settings.DATA / "export.json.gz")
"""
PACKED = "EXISTS (SELECT 1 FROM games_pack k WHERE k.game_id = p.game_id AND serial BETWEEN first AND last)"
# Each finds the phases that a turn left half written, or wrote twice.
FLAWS = {
    "a published phase without events or a report": f"""
        SELECT id FROM games_phase p WHERE state = 'published'
        AND (report_id IS NULL
        OR NOT ({PACKED} OR EXISTS (SELECT 1 FROM games_event WHERE phase_id = p.id)))""",
    "events of an unpublished phase": """
        SELECT p.id FROM games_phase p JOIN games_event ON phase_id = p.id WHERE state <> 'published'""",
    "a phase without its position": f"""
        SELECT id FROM games_phase p WHERE NOT {PACKED}
        AND (NOT EXISTS (SELECT 1 FROM games_faction WHERE phase_id = p.id)
        OR NOT EXISTS (SELECT 1 FROM games_province WHERE phase_id = p.id)
        OR NOT EXISTS (SELECT 1 FROM games_army WHERE phase_id = p.id))""",
    "a broken chain": """
        SELECT game_id FROM games_phase GROUP BY game_id
        HAVING max(serial) <> count(*) OR count(*) FILTER (WHERE state = 'published') <> count(*) - 1""",
    "a report of no phase": """
        SELECT id FROM games_report r WHERE NOT EXISTS (SELECT 1 FROM games_phase WHERE report_id = r.id)""",
    "a report without one mail for each player": """
        SELECT r.id FROM games_report r JOIN games_game g ON g.id = game_id WHERE ruleset_id = 'diplomacy3'
        AND (SELECT count(*) FROM notify_outbox WHERE report_id = r.id) <> 2""",
    "a failure charged to a game": "SELECT id FROM games_game WHERE failures > 0 OR status <> 'running'",
}


class Game(NamedTuple):
    id: int
    code: str


class Receipt(NamedTuple):
    game: int
    opening: int
    faction: str
    revision: int
    text: str


class Club:
    """Games `ready` and `other` resolve when all are ready, `deadline` by a sweep, and `moves` at each move.

    Nobody helps the server: a player stops at the first answer that is not a failure.
    """

    def __init__(self, stack):
        self.stack, self.receipts, self.answers, self.amounts = stack, [], [], count()
        games, self.tokens = json.loads(stack.python(SET_UP, REDIS_URL=""))
        self.games = {name: Game(*game) for name, game in games.items()}
        self.openings = {name: self.phase(name)[0] for name in self.games}
        self.client = stack.http()

    def sql(self, query, *values):
        """It waits for a database that is restarting."""
        return eventually(lambda: [self.stack.sql(query, *values)], "the database")[0]

    def phase(self, name):
        """The opening of the game's newest phase, and who is awaited in it."""
        newest = (
            "SELECT opening, awaiting_plain FROM games_phase WHERE game_id = %s ORDER BY serial DESC LIMIT 1"
        )
        [(opening, awaiting)] = self.sql(newest, self.games[name].id)
        return opening, json.loads(awaiting)["factions"]

    def ask(self, user, method, name, path, **body):
        """As a player would, it tries again while the server is away or failing."""

        def answer():
            began, headers = time.monotonic(), {"Authorization": f"Bearer {self.tokens[user]}"}
            address = f"/api/v1/games/{self.games[name].code}/{path}/"
            response = self.client.request(method, address, json=body, headers=headers)
            self.answers.append((response.status_code, time.monotonic() - began))
            return response.status_code < 500 and response

        return eventually(answer, f"an answer to {method} {path}")

    def save(self, name, faction, text, ready=False):
        opening = self.openings[name]
        sheet = {"opening": opening, "revision": None, "text": text, "ready": ready}
        response = self.ask(faction, "PUT", name, f"sheets/{faction}", **sheet)
        assert response.status_code in (httpx.codes.OK, httpx.codes.CONFLICT), response.text
        if response.is_success:
            self.receipts.append(
                Receipt(self.games[name].id, opening, faction, response.json()["revision"], text)
            )
        return response

    def order(self):
        """Unlike the 199 before it, so that a verdict shows which sheet was used."""
        return f"buy {next(self.amounts) % 200 + 1} ammo"

    def move(self, faction):
        tokens = []
        while True:
            menu = self.ask(faction, "POST", "moves", f"sheets/{faction}/choices", tokens=tokens).json()
            if menu["line"]:
                return menu["line"]
            tokens.append(str(menu["amount"]["initial"]) if menu["amount"] else menu["options"][0]["token"])

    def take_turn(self, name):
        factions = self.phase(name)[1]
        if name == "moves":
            self.save(name, factions[0], self.move(factions[0]))
            return
        for faction in factions:
            self.save(name, faction, self.order(), ready=name != "deadline")
        if name == "deadline":
            self.set_deadline(name, seconds=-60)  # before any outage, which would move it

    def set_deadline(self, name, seconds=0):
        """As if the week had passed. No task is sent, so only a sweep can notice."""
        game, deadline = self.games[name].id, datetime.now(UTC) + timedelta(seconds=seconds)
        phase = "UPDATE games_phase SET deadline = %s WHERE game_id = %s AND opening = %s"
        due = "UPDATE games_game SET due_at = %s WHERE id = %s"
        # Together, or a worker could take the game between them and hold it in a trap.
        both = (due, deadline, game), (phase, deadline, game, self.openings[name])
        eventually(lambda: [self.stack.transaction(*both)], "the database")
        return deadline

    @contextmanager
    def playing(self, *names):
        """The players of those games take one turn, in the background. It ends when they all have."""
        with ThreadPoolExecutor(len(names)) as pool:
            turns = [pool.submit(self.take_turn, name) for name in names]
            yield
            for turn in turns:
                turn.result()

    def take_turns(self, *names):
        with self.playing(*names):
            pass

    def expect_turn(self, *names):
        """Those games move on by exactly one phase, unaided, and the others stay where they are."""
        for name in names:
            eventually(lambda name=name: self.phase(name)[0] > self.openings[name], f"a turn of game {name}")
            self.openings[name] += 1
        assert {name: self.phase(name)[0] for name in self.games} == self.openings

    def audit(self):
        flaws = {flaw: rows for flaw, query in FLAWS.items() if (rows := self.sql(query))}
        assert not flaws, flaws
        sheets = self.sql(
            "SELECT game_id, opening, faction, revision, text FROM games_sheet"
            " JOIN games_phase p ON p.id = phase_id ORDER BY revision"
        )
        assert set(self.receipts) <= set(sheets), "an accepted sheet is lost"
        newest = {sheet[:3]: sheet[4] for sheet in sheets if sheet[0] != self.games["moves"].id}
        assert sorted(self._orders_played()) == sorted(newest.items())

    def _verdicts(self):
        """Rows are read before packs, so none is missed that is packed meanwhile."""
        rows = self.sql(
            'SELECT game_id, opening, e."values" FROM games_event e JOIN games_phase p ON p.id = phase_id'
            " WHERE kind = 'Verdict'"
        )
        found = [(game, opening, json.loads(values)) for game, opening, values in rows]
        unpacked = {row[:2] for row in rows}
        for game, packed in self.sql('SELECT game_id, "rows" FROM games_pack'):
            for serial, tables in json.loads(zlib.decompress(packed)).items():
                if (game, int(serial)) not in unpacked:  # in these games a phase's serial is its opening
                    events = tables.get("games.event", ())
                    found += [(game, int(serial), e["values"]) for e in events if e["kind"] == "Verdict"]
        return [each for each in found if each[0] != self.games["moves"].id]

    def _orders_played(self):
        for game, opening, verdict in self._verdicts():
            if (
                verdict["order"]
                and verdict["order"]["verb"] == "BuyAmmo"
                and verdict["faction"] in self.tokens
            ):
                yield (game, opening, verdict["faction"]), f"buy {verdict['order']['amount']} ammo"

    def replay(self):
        """Every stored position and event follows from the stored sheets."""
        assert self.stack.python(REPLAY).count("Confirmed") == len(self.games)


def open_club(stack, *processes, **env):
    mail = f"filemail:///{stack.folder / 'mail'}"
    stack.env |= {"API_USER_RATE": "100000/min", "WORKERS": "2", "EMAIL_URL": mail} | env
    for name in ("web", "worker"):
        getattr(stack, name).options["env"] = stack.env | {"PGAPPNAME": name}
    stack.worker.command += ["--include=tests.services.broken_rules"]
    club = Club(stack)
    for process in (*processes, stack.web):
        process.start()
    return club
