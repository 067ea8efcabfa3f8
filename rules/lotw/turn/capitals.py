"""The set-up phase (L1.1, L1.3), and the province that serves for a lost capital (L4.3)."""

from rules.core.board import steps
from rules.core.events import Fate
from rules.core.phase import Call
from rules.core.records import cause
from rules.lotw.model import land
from rules.lotw.model.events import CapitalChosen, StandInChosen
from rules.lotw.model.orders import Capital
from rules.lotw.model.position import Position, Province
from rules.lotw.model.turn import Turn


def choose(position: Position, turn: Turn) -> Position:
    for given in turn.orders(Capital):
        position = position.with_faction(given.faction, capital=given.order.place)
        turn.judge(given, "L1.1", Fate.DONE, cause("done"))
    for faction in land.played(position):
        if capital := position.factions[faction].capital:
            turn.note(CapitalChosen(faction=faction, place=capital))
    return position


def open_unplayed_land(position: Position) -> Position:
    if position.house_rules.unplayed_land == "closed":
        return position
    rebels = {id_: Province(rebel=True) for id_ in position.provinces if not land.holder(position, id_)}
    factions = {
        id_: state.but(alive=state.alive and state.played) for id_, state in position.factions.items()
    }
    return position.with_provinces(rebels).but(factions=factions)


def replace_lost(position: Position, turn: Turn) -> Position:
    for faction, state in sorted(position.factions.items()):
        if not state.alive or (state.capital and land.owner(position, state.capital) == faction):
            position = position.with_faction(faction, stand_in=None) if state.stand_in else position
        elif not state.stand_in or land.owner(position, state.stand_in) != faction:
            place = _stand_in(position, faction, turn)
            position = position.with_faction(faction, stand_in=place)
            turn.note(StandInChosen(faction=faction, place=place))
    return position


def _stand_in(position: Position, faction: str, turn: Turn) -> str:
    capital = position.factions[faction].capital
    distance = steps([capital] if capital else [], position.board.land_neighbours)
    nearest = sorted(land.provinces_of(position, faction), key=lambda p: distance.get(p, len(distance)))
    if len(nearest) == 1:
        return nearest[0]
    options = {place: cause("place", place=place) for place in nearest}
    question = cause("call_stand_in", faction=faction)
    return turn.calls.ask(Call(f"capital-{faction}", "L4.3", question, options, nearest[0]))
