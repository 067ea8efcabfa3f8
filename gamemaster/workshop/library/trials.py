"""Bots try a scenario in the background.

A trial is played in short stretches, outside any transaction, so that turns and mail go between them.
"""

import logging
import statistics
import time
from typing import NamedTuple

import msgspec
from django.utils import timezone

from gamemaster import jobs
from gamemaster.limits import usual
from gamemaster.workshop.library.files import ScenarioFile, file_of, playable
from gamemaster.workshop.models import Scenario, Trial
from rules.core import position as positions
from rules.core import scenario as scenarios
from rules.core.dice import Dice
from rules.core.events import GM
from rules.core.records import Record
from rules.core.simulate import bot_game

GAMES, TURNS = 8, 40
STRETCH_SECONDS = 0.5
TASK = "gamemaster.workshop.tasks.sweep"


class Result(Record, frozen=True):
    turns: int  # that were played
    winners: tuple[str, ...]  # none if the game did not end, or ended in a draw
    leader: str
    land: dict[str, int]  # each seat's provinces at the end


class Tally(NamedTuple):
    faction: str
    wins: int
    leads: int  # in games that nobody won
    land: float  # the mean


def begin(scenario: Scenario) -> None:
    """In place of any earlier trial. One user has one at a time, so the other unfinished ones stop."""
    file = playable(file_of(scenario))
    usual.TRIALS.spend(scenario.owner)
    Trial.objects.filter(scenario__owner=scenario.owner, state=Trial.State.PLAYING).delete()
    Trial.objects.filter(scenario=scenario).delete()
    Trial.objects.get_or_create(scenario=scenario, defaults={"file": msgspec.to_builtins(file)})
    jobs.hasten(TASK)


def any_waiting() -> bool:
    return Trial.objects.filter(state=Trial.State.PLAYING).exists()


def play_on() -> bool:
    """A stretch of the trial that has waited longest. False if there was none, or another worker had it."""
    trial = Trial.objects.filter(state=Trial.State.PLAYING).order_by("played_at").first()
    if trial is None:
        return False
    try:
        _stretch(trial)
    except Exception:
        logging.getLogger(__name__).exception("The bots could not play scenario %s", trial.scenario_id)
        trial.state = Trial.State.FAILED
    fields = {name: getattr(trial, name) for name in ("state", "position", "turns", "results")}
    unchanged = Trial.objects.filter(pk=trial.pk, stretches=trial.stretches, state=Trial.State.PLAYING)
    return bool(unchanged.update(stretches=trial.stretches + 1, played_at=timezone.now(), **fields))


def _stretch(trial: Trial) -> None:
    until, seed = time.monotonic() + STRETCH_SECONDS, len(trial.results) + 1
    file = msgspec.convert(trial.file, ScenarioFile)
    ruleset = file.start().ruleset
    start = file.but(house_rules={**file.house_rules, **ruleset.bot_house_rules}).start()
    first = scenarios.opening(ruleset, start.options, Dice(str(seed)), start.given)
    before = max(first.turn - 1, 0)
    position = positions.load(ruleset.position_type, trial.position, start.board) if trial.position else first
    for phase in bot_game(ruleset, start.options, seed, before + TURNS, start=position):
        position, outcome = phase.resolution.position, phase.resolution.outcome
        trial.turns = max(phase.before.turn - before, 0)
        if not outcome and position.turn <= before + TURNS and time.monotonic() > until:
            trial.position = positions.dump(position)
            return
    standings = [
        s for s in ruleset.standings(ruleset.view(position, GM)) if s.faction in start.options.played
    ]
    land = {standing.faction: standing.land for standing in standings}
    result = Result(trial.turns, outcome.winners if outcome else (), standings[0].faction, land)
    trial.results, trial.position, trial.turns = [*trial.results, msgspec.to_builtins(result)], None, 0
    trial.state = Trial.State.DONE if len(trial.results) == GAMES else Trial.State.PLAYING


def results(trial: Trial) -> list[Result]:
    return msgspec.convert(trial.results, list[Result])


def percent(trial: Trial) -> int:
    return 100 * (len(trial.results) * TURNS + trial.turns) // (GAMES * TURNS)


def tallies(played: list[Result], seats: tuple[str, ...]) -> list[Tally]:
    found = [
        Tally(
            id_,
            sum(id_ in game.winners for game in played),
            sum(game.leader == id_ and not game.winners for game in played),
            round(statistics.mean(game.land.get(id_, 0) for game in played), 1),
        )
        for id_ in (seats if played else ())
    ]
    return sorted(found, key=lambda tally: tally[1:], reverse=True)
