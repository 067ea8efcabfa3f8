"""Players and guests around a deadline, each in a thread with human pauses."""

import json
import random
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

CSRF = "benchmark0" * 3 + "00"
GUESTS, FORUM_READERS = 50, 10


class Seat(NamedTuple):
    faction: str
    session: str
    orders: str


class Visitor:
    """A browser that notes how long each answer took, in milliseconds, under a name."""

    def __init__(self, port, code, times, session=None):
        self.port, self.game, self.times = port, f"/games/{code}/", times
        self.headers = {"Accept-Encoding": "gzip"}
        if session:
            self.headers |= {"Cookie": f"sessionid={session}; csrftoken={CSRF}", "X-CSRFToken": CSRF}

    def ask(self, name, path, form=None, **headers):
        """On a connection of its own, as behind a proxy."""
        began, body = time.perf_counter(), urlencode(form) if form else None
        kind = {"Content-Type": "application/x-www-form-urlencoded"} if form else {}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(
                "POST" if form else "GET", self.game + path, body, self.headers | kind | headers
            )
            response = connection.getresponse()
            content = response.read()
        self.times[name].append(1000 * (time.perf_counter() - began))
        return response.status, content

    def get(self, name, path, form=None, **headers):
        """None if it failed, which is noted too."""
        status, content = self.ask(name, path, form, **headers)
        if status != 200:
            self.times[f"failed: {name}, {status}"].append(0)
        return content if status == 200 else None


class Player(Visitor):
    def __init__(self, port, code, times, seat, opening):
        super().__init__(port, code, times, seat.session)
        self.seat, self.opening, self.revision, self.saved = seat, opening, 0, None

    def typed(self, share):
        lines = self.seat.orders.splitlines()
        return "\n".join(lines[: max(1, round(share * len(lines)))])

    def assist(self, job, text):
        self.get("check and menu", f"table/help/{job}/", {"text": text})

    def save(self, text):
        """Whether it was accepted. Each text is a new revision, by its last line."""
        text = f"{text}\n# revision {self.revision + 1}"
        form = {"text": text, "opening": self.opening, "revision": self.revision}
        plain = {"Accept": "application/json", "Accept-Encoding": "identity"}
        status, content = self.ask("save", "table/save/", form, **plain)
        if status == 200:
            self.revision, self.saved = json.loads(content)["revision"], text
        return status == 200

    def sees_next_turn(self):
        pulse = self.get("pulse", "table/pulse/", **{"Accept-Encoding": "identity"})
        return pulse and json.loads(pulse)["opening"] not in (None, self.opening)


class Rush:
    """The deadline falls `half` seconds after the start, and the crowd stays as long again."""

    def __init__(self, port, code, players, report, half):
        self.port, self.code, self.players, self.report, self.half = port, code, players, report, half
        self.times, self.next_report, self.refused = defaultdict(list), report + 1, []
        self.deadline = time.time() + half
        for player in players:
            player.times = self.times

    def run(self):
        parts = [(part, player) for player in self.players for part in (self.write, self.save)]
        for part, count in ((self.read, GUESTS), (self.hot_link, FORUM_READERS)):
            parts += [(part, Visitor(self.port, self.code, self.times))] * count
        with ThreadPoolExecutor(len(parts)) as pool:
            for done in [pool.submit(part, who, random.Random(n)) for n, (part, who) in enumerate(parts)]:
                done.result()

    @property
    def left(self):
        """Seconds to the deadline."""
        return self.deadline - time.time()

    def write(self, player, dice):
        time.sleep(dice.uniform(0, self.half / 2))
        player.get("table", "table/")
        self.type_until(0, player, dice)
        while not player.sees_next_turn():
            assert self.left > -120, "the turn was not resolved"
            time.sleep(dice.uniform(1, 4))
        self.report = self.next_report
        player.get("table after the turn", "table/")
        time.sleep(dice.uniform(1, 4))
        player.get("report", f"reports/{self.report}/")
        self.type_until(-self.half, player, dice)

    def type_until(self, left, player, dice):
        while time.sleep(dice.uniform(1.5, 4)) or self.left > left:
            player.assist(dice.choice(["check", "check", "menu"]), player.typed(dice.random()))

    def save(self, player, dice):
        """A draft, and the whole sheet in the last seconds. Neither waits for the player's other requests."""
        for left, share in ((dice.uniform(0.3, 0.5) * self.half, 0.5), (dice.uniform(0.25, 7), 1)):
            time.sleep(max(self.left - left, 0))
            in_time = self.left > 0.1
            if not player.save(player.typed(share)) and in_time:
                self.refused.append(player.seat.faction)

    def read(self, guest, dice):
        while time.sleep(dice.uniform(2, 12)) or self.left > -self.half:
            guest.get("guest", dice.choice(["table/", *[f"reports/{self.report}/"] * 3]))

    def hot_link(self, reader, dice):
        while time.sleep(dice.uniform(1, 3)) or self.left > -self.half:
            reader.get("picture", f"reports/{self.report}/map-en.png")
