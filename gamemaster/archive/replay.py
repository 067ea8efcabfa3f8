"""Playing an export again from its orders, acts, corrections and seed, with no database."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from itertools import pairwise
from math import inf
from typing import Any

import msgspec
from django.db.models import Model

from gamemaster.archive.sheets import PlayedSheets
from gamemaster.archive.tables import Export, Row
from gamemaster.games import log, models, store
from gamemaster.games.chain import amended
from gamemaster.games.models import Game, Phase
from gamemaster.games.opening import first_position
from rules.core import readings
from rules.core.dice import Dice, seed_hash
from rules.core.events import GM
from rules.core.orders import Reading
from rules.core.phase import Act, Ending, Resolution, on_the_clock
from rules.core.readings import Stored
from rules.core.records import Refusal


class Differs(Exception):
    """The file does not follow from its own input. The message names the first difference."""


class NotReplayable(Exception):
    """It was made by a newer version of the rules, which is no sign of tampering."""


class Replay:
    def __init__(self, export: Export) -> None:
        self.export = export
        self.game = Game(**export.rows(Game)[0])
        rows = enumerate(export.rows(Phase), 1)
        phases = (Phase(pk=n, **row | {"game_id": None}) for n, row in rows if not row["superseded"])
        self.phases = sorted(phases, key=lambda phase: phase.serial)
        for phase in self.phases:
            phase.game = self.game
        self.seeds = self._seeds()
        self.trusted: list[tuple[Phase, str]] = []  # factions whose orders there were taken from the file
        self._rows: dict[type[Model], dict[int, list[Row]]] = {}
        self._versions = {row["serial"]: row["ruleset_version"] for row in export.rows(Phase)}
        self._sheets: dict[int, dict[str, tuple[int, Row]]] = defaultdict(dict)  # the newest, by phase
        for number, row in enumerate(export.rows(models.Sheet), 1):
            self._sheets[row["phase_id"]][row["faction"]] = number, row
        self._orders: dict[int, list[Row]] = defaultdict(list)
        for row in export.rows(models.Order):
            self._orders[row["sheet_id"]].append(row)

    def logged(self, code: str) -> list[Row]:
        return [row["values"] for row in self.export.rows(models.LogEntry) if row["code"] == code]

    def _seeds(self) -> list[tuple[float, str]]:
        """Each seed, after the last serial that it rolls for. Rolling back a game's end starts a new one."""
        revealed = [(entry["last_serial"], entry["old_seed"]) for entry in self.logged("reseeded")]
        return [*revealed, (inf, self.game.seed)]

    def rows_of(self, phase: Phase, model: type[Model]) -> list[Row]:
        if model not in self._rows:
            self._rows[model] = defaultdict(list)
            for row in self.export.rows(model):
                self._rows[model][row["phase_id"]].append(row)
        return self._rows[model][phase.pk]

    def position_of(self, phase: Phase) -> Any:
        self._check_version(phase, phase.ruleset_version)
        return store.assemble(phase, lambda model: self.rows_of(phase, model))

    def _check_version(self, phase: Phase, version: int) -> None:
        if version > self.game.ruleset.version:
            raise NotReplayable(
                f"phase {phase.serial} was made by version {version} of the rules, "
                f"and this is version {self.game.ruleset.version}"
            )

    def run(self) -> Iterator[Phase]:
        """Gives each phase once it has been confirmed."""
        position, outcome = self._start(), None
        for phase, successor in pairwise(self.phases):
            stored = self.position_of(successor)
            if successor.amendment:
                position = self._amend(position, successor)
            else:
                resolution = self._resolve(phase, position)
                position, outcome = resolution.position, resolution.outcome
                if position.turn != phase.turn:
                    position = position.under(stored.house_rules).but(board=stored.board)
            _compare(phase, "the next position", stored, position)
            position = stored  # equal, but with its decimals spelt as they were when the game went on
            yield phase
        ending = msgspec.json.decode(msgspec.json.encode(outcome)) or self._declared_end()
        _compare(self.phases[-1], "the outcome", self.game.outcome, ending)

    def _declared_end(self) -> Row | None:
        """An end by the GM or a vote, as the public log has it, unless it was rolled back."""
        codes = (*log.ENDINGS, "reseeded")
        logged = [row["values"] for row in self.export.rows(models.LogEntry) if row["code"] in codes]
        return {"winners": logged[-1]["winners"]} if logged and "winners" in logged[-1] else None

    def _start(self) -> Any:
        if not (self.logged("started") and self.phases):
            raise NotReplayable("the game never started")
        first, started = self.phases[0], self.logged("started")[0]
        for entry, (_, seed) in zip([started, *self.logged("reseeded")], self.seeds, strict=True):
            _compare(first, "the seed's hash", entry["seed_hash"], seed_hash(seed))
        stored, self.game.house_rules = self.position_of(first), first.house_rules
        self.game.seed = self.seeds[0][1]
        self.game.use_map_version(first.map_version)
        position = first_position(self.game, started["played"])
        _compare(first, "the first position", stored, position)
        return stored

    def _amend(self, position: Any, phase: Phase) -> Any:
        try:
            return amended(self.game.ruleset, position, phase.amendment)
        except Refusal as refusal:
            raise Differs(f"phase {phase.serial}: the rules refuse its correction: {refusal}") from refusal

    def _resolve(self, phase: Phase, position: Any) -> Resolution[Any]:
        game, version = self.game, self._versions[phase.serial + 1]  # whoever resolved it made the next
        self._check_version(phase, version)
        rows = [store.todays_event(game, row, version) for row in self.rows_of(phase, models.Event)]
        events = store.decode_events(game, rows, GM)
        played = PlayedSheets(game.ruleset, position, self._sent(phase, position), events, version)
        acts = [row | {"faction": row["faction"] or None} for row in self.rows_of(phase, models.Act)]
        dice = Dice(next(seed for last, seed in self.seeds if phase.serial <= last))
        timed = on_the_clock(msgspec.convert(acts, list[Act]))
        resolution = game.ruleset.resolve(position, played.sheets(), timed, dice)
        again = msgspec.json.decode(msgspec.json.encode(resolution.events))
        _compare(phase, "events", events, store.decode_events(game, again, GM))
        for faction, reading in played.read_again.items():
            stored = readings.load(game.ruleset, played.sent[faction])
            _compare(phase, f"the orders of {faction}", _by_line(stored), _by_line(reading))
        self.trusted += [(phase, faction) for faction in played.trusted]
        return resolution

    def _sent(self, phase: Phase, position: Any) -> dict[str, Stored]:
        """In the order of their last change."""
        newest = self._sheets[phase.pk].values()
        in_order = sorted(newest, key=lambda pair: (datetime.fromisoformat(pair[1]["changed_at"]), pair[0]))
        at_once = self.game.ruleset.awaiting(position).ending is Ending.SUBMISSION
        sent = {
            row["faction"]: Stored(row["text"], self._orders[number], row.get("reading"))
            for number, row in in_order
            if row["ready"] or not at_once
        }
        for faction, stored in sent.items():
            self._check_version(phase, stored.version)
            if stored.version < phase.ruleset_version:
                raise Differs(
                    f"phase {phase.serial}: the sheet of {faction} claims to be older than its phase"
                )
        return sent


def _by_line(reading: Reading[Any]) -> dict[str, Any]:
    return {f"line {line.number}": line.orders for line in reading.lines if line.orders}


def _compare(phase: Phase, what: str, stored: Any, replayed: Any) -> None:
    if stored != replayed:
        plain = (
            msgspec.to_builtins(v, builtin_types=[Decimal], enc_hook=lambda _: None)
            for v in (stored, replayed)
        )
        raise Differs(f"phase {phase.serial}, turn {phase.turn}: {_difference(what, *plain)}")


def _difference(path: str, stored: Any, replayed: Any) -> str:
    if isinstance(stored, list | tuple) and isinstance(replayed, list | tuple):
        stored, replayed = dict(enumerate(stored)), dict(enumerate(replayed))
    if isinstance(stored, dict) and isinstance(replayed, dict):
        for key in {**stored, **replayed}:
            if stored.get(key) != replayed.get(key):
                return _difference(f"{path}.{key}", stored.get(key), replayed.get(key))
    return f"{path} is {stored} in the file, but {replayed} when replayed"
