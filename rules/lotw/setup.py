"""The first position, and taking or leaving a seat (L1.1, L1.3)."""

from rules.core.board import Board
from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.records import Cause, Refusal, cause
from rules.lotw import land, money
from rules.lotw.house_rules import HouseRules
from rules.lotw.state import Faction, Position, Province


def setup(options: Options, dice: Dice) -> Position:
    board = options.board
    assert isinstance(options.house_rules, HouseRules)
    provinces = {id_: board.places[id_].owner for id_ in board.provinces}
    position = Position(
        board=board,
        house_rules=options.house_rules,
        turn=0,
        factions={
            id_: Faction(capital=_capital(board, id_), alive=id_ in provinces.values())
            for id_ in board.factions
        },
        provinces={id_: Province(owner=owner, rebel=owner is None) for id_, owner in provinces.items()},
    )
    for faction in options.played:
        if position.factions[faction].alive:
            position = seat(position, faction, True)
    return position


def _capital(board: Board, faction: str) -> str | None:
    own = land.in_order(id_ for id_ in board.provinces if board.places[id_].owner == faction)
    return max(own, key=lambda id_: board.places[id_].capital, default=None)


def seat(position: Position, faction: str, played: bool) -> Position:
    """During the battles only the seat changes: its money comes or goes at the change of turn."""
    state = position.factions.get(faction)
    if state is None or (played and not state.alive):
        raise Refusal("not_in_game", faction=faction)
    if state.played == played:
        return position
    position = position.with_faction(faction, played=played, absences=0, no_shows=0)
    if position.war:
        return position
    return _funded(welcome_visitors(position, faction), faction) if played else vacated(position, faction)


def vacated(position: Position, faction: str) -> Position:
    """Unplayed land holds no money, and does not revolt."""
    calm = {place: Province(owner=faction) for place in land.provinces_of(position, faction)}
    return money.disbanded(position, faction).with_provinces(calm).with_faction(faction, allows=())


def welcome_visitors(position: Position, faction: str) -> Position:
    """Armies that were passing through unplayed land have a turn to leave it when it gets a player."""
    there = money.by_place(position)
    return position.with_provinces(
        {
            place: position.provinces[place].but(guests=tuple(sorted(there[place].keys() - {faction})))
            for place in land.provinces_of(position, faction)
        }
    )


def _funded(position: Position, faction: str) -> Position:
    fresh = money.by_place(position)
    for place in land.provinces_of(position, faction):
        money.put(fresh, place, faction, land.allowance(faction))
    return position.but(armies=money.as_armies(fresh))


def lobby_advice(options: Options) -> tuple[Cause, ...]:
    """L1.3: across closed land nobody can be conquered once enclaves are forbidden."""
    position = setup(options, Dice(""))
    players = land.played(position)
    if position.house_rules.unplayed_land == "rebel" or len(players) < 2:
        return ()
    joined = [players[0]]
    for faction in joined:
        joined.extend(sorted(_played_neighbours(position, faction) - set(joined)))
    apart = [faction for faction in players if faction not in joined]
    return (cause("factions_do_not_touch", some=sorted(joined), others=apart),) if apart else ()


def _played_neighbours(position: Position, faction: str) -> set[str]:
    neighbours = position.board.land_neighbours
    borders = (other for place in land.provinces_of(position, faction) for other in neighbours[place])
    return {holder for place in borders if (holder := land.holder(position, place))}
