"""I5.1: secret missions."""

from rules.core.dice import Dice
from rules.imperator.model.events import MissionSeen
from rules.imperator.model.position import Mission
from rules.imperator.model.turn import Table

CONQUESTS = (
    Mission(continents=("asia", "south-america")),
    Mission(continents=("asia", "africa")),
    Mission(continents=("north-america", "africa")),
    Mission(continents=("north-america", "australia")),
    Mission(continents=("europe", "south-america"), and_another=True),
    Mission(continents=("europe", "australia"), and_another=True),
)
GARRISONS = Mission(countries=18, armies=2)


def deck(table: Table) -> list[Mission]:
    conquests = [m for m in CONQUESTS if all(continent in table.continents for continent in m.continents)]
    garrisons = [GARRISONS] if len(table.seats) > 2 else []
    return [*(Mission(destroy=colour) for colour in table.board.factions), *conquests, *garrisons]


def deal(table: Table, dice: Dice) -> None:
    """On a custom map the deck can run out, which leaves the whole world as the mission."""
    pile = iter(dice.shuffle(deck(table), 0, "missions"))
    for player in table.seats:
        unfulfilled = (mission for mission in pile if not fulfils(table, player, mission))
        mission = next(unfulfilled, Mission(countries=len(table.owner)))
        table.change(player, mission=mission)
        table.events.append(MissionSeen(clause="I5.1", audience=(player,), player=player, mission=mission))


def in_force(table: Table, player: str, mission: Mission) -> Mission:
    """An order to destroy becomes its 26 countries when this player cannot be the one to do it."""
    victim = table.players.get(mission.destroy or "")
    if victim and mission.destroy != player and (victim.alive or victim.destroyed_by == player):
        return mission
    return mission.but(destroy=None)


def fulfils(table: Table, player: str, mission: Mission) -> bool:
    if victim := in_force(table, player, mission).destroy:
        return not table.players[victim].alive
    if mission.continents:
        whole = table.whole_continents(player)
        return {*mission.continents} <= {*whole} and len(whole) >= len(
            mission.continents
        ) + mission.and_another
    return sum(table.armies[c] >= mission.armies for c in table.countries(player)) >= mission.countries
