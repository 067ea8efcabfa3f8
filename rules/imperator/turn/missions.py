"""I5.1: secret missions."""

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


def deck(turn: Turn) -> list[Mission]:
    conquests = [m for m in CONQUESTS if all(continent in turn.continents for continent in m.continents)]
    garrisons = [GARRISONS] if len(turn.seats) > 2 else []
    return [*(Mission(destroy=colour) for colour in turn.board.factions), *conquests, *garrisons]


def deal(turn: Turn, dice: Dice) -> None:
    """On a custom map the deck can run out, which leaves the whole world as the mission."""
    pile = iter(dice.shuffle(deck(turn), 0, "missions"))
    for player in turn.seats:
        unfulfilled = (mission for mission in pile if not fulfils(turn, player, mission))
        mission = next(unfulfilled, Mission(countries=len(turn.owner)))
        turn.change(player, mission=mission)
        turn.events.append(MissionSeen(clause="I5.1", audience=(player,), player=player, mission=mission))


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
