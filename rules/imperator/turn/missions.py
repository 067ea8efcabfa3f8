"""I5.1: secret missions."""

from collections.abc import Iterator
from math import ceil

from rules.core.board import steps
from rules.core.dice import Dice
from rules.imperator.model.events import MissionSeen
from rules.imperator.model.position import Mission
from rules.imperator.model.turn import Turn

CONQUESTS = (
    Mission(continents=("asia", "south-america")),
    Mission(continents=("asia", "africa")),
    Mission(continents=("north-america", "africa")),
    Mission(continents=("north-america", "australia")),
    Mission(continents=("europe", "south-america"), and_another=True),
    Mission(continents=("europe", "australia"), and_another=True),
)
GARRISONS = Mission(countries=18, armies=2)
WORLD = 42  # the countries of the map that these figures are for


def deck(turn: Turn) -> list[Mission]:
    conquests = [m for m in CONQUESTS if all(continent in turn.continents for continent in m.continents)]
    garrisons = [GARRISONS] if len(turn.seats) > 2 else []
    return [*(Mission(destroy=colour) for colour in turn.board.factions), *conquests, *garrisons]


def deal(turn: Turn, dice: Dice) -> None:
    """On a custom map the deck can run out, which leaves the whole world as the mission."""
    pile = iter(dice.shuffle(deck(turn), 0, "missions"))
    for player in turn.seats:
        drawn = _possible(turn, player, pile) if turn.rules.possible_missions else pile
        unfulfilled = (mission for mission in drawn if not fulfils(turn, player, mission))
        mission = next(unfulfilled, Mission(countries=len(turn.owner)))
        turn.change(player, mission=mission)
        turn.events.append(MissionSeen(clause="I5.1", audience=(player,), player=player, mission=mission))


def _possible(turn: Turn, player: str, pile: Iterator[Mission]) -> Iterator[Mission]:
    """Those that the countries within the player's reach allow, and after them, to take all of those."""
    reach = steps(turn.countries(player), turn.board.land_neighbours, turn.owner.__contains__).keys()
    continents = {continent for continent, members in turn.continents.items() if reach >= {*members}}
    for mission in pile:
        enough = len(continents) >= len(mission.continents) + mission.and_another
        if (
            enough
            and continents >= {*mission.continents}
            and reach >= {*turn.countries(mission.destroy or "")}
        ):
            scaled = ceil(mission.countries * len(reach) / WORLD)
            yield mission if mission.countries <= len(reach) else mission.but(countries=scaled)
    yield Mission(countries=len(reach))


def in_force(turn: Turn, player: str, mission: Mission) -> Mission:
    """An order to destroy becomes its 26 countries when this player cannot be the one to do it."""
    victim = turn.players.get(mission.destroy or "")
    if victim and mission.destroy != player and (victim.alive or victim.destroyed_by == player):
        return mission
    return mission.but(destroy=None)


def fulfils(turn: Turn, player: str, mission: Mission) -> bool:
    if victim := in_force(turn, player, mission).destroy:
        return not turn.players[victim].alive
    if mission.continents:
        whole = turn.whole_continents(player)
        return {*mission.continents} <= {*whole} and len(whole) >= len(
            mission.continents
        ) + mission.and_another
    return sum(turn.armies[c] >= mission.armies for c in turn.countries(player)) >= mission.countries
