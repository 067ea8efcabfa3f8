"""Positions in case files; `docs/games/imperial.md` lists the keys."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import msgspec

from rules.core.board import Board
from rules.core.case import Case
from rules.core.dice import Dice
from rules.core.files import convert
from rules.core.phase import Options
from rules.core.phrases import at, say
from rules.core.records import FileError, Record, Refusal
from rules.imperial.gm import setup
from rules.imperial.model.house_rules import HouseRules
from rules.imperial.model.position import (
    FIRST_TREASURY,
    FIRST_WEALTH,
    INVESTORS,
    Bond,
    Card,
    Force,
    Land,
    Party,
    Position,
    Stage,
    full_deck,
)
from rules.imperial.model.turn import Turn
from rules.imperial.turn import first_bonds, rounds


class _Investor(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    wealth: Decimal = FIRST_WEALTH
    hand: tuple[Card, ...] = ()
    played: bool = True


class _Nation(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    treasury: Decimal = FIRST_TREASURY
    provinces: tuple[str, ...] | None = None  # the first is the capital; none for those on the map
    armies: Mapping[str, int] | None = None  # none for one in the capital
    factories: tuple[str, ...] = ()
    taxed: bool = False


class _Keys(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seats: tuple[str, ...] = ()
    player: str = ""
    stage: Stage = "turns"
    bonds: tuple[tuple[str, str, int], ...] = ()  # investor, nation and value, in the order laid
    sold: tuple[Card, ...] = ()
    rolls: int = 0
    winners: tuple[str, ...] = ()


def from_case(case: Case) -> Position:
    assert isinstance(case.house_rules, HouseRules)
    if not case.factions:
        return _dealt(case)
    keys, rest = case.factions, convert(case.rest, _Keys, "case")
    investors = {id_: convert(keys[id_], _Investor, f"factions.{id_}") for id_ in keys if id_ in INVESTORS}
    nations = {id_: _nation(case.board, id_, keys.get(id_, {})) for id_ in setup.nations_of(case.board)}
    bonds = tuple(Bond.of(investor, Card(nation, value)) for investor, nation, value in rest.bonds)
    elsewhere = {
        *rest.sold,
        *(bond.card for bond in bonds),
        *(c for i in investors.values() for c in i.hand),
    }
    seats = rest.seats or tuple(investors)
    position = Position(
        board=case.board,
        house_rules=case.house_rules,
        turn=case.turn,
        factions={
            id_: Party(played=i.played, treasury=i.wealth, hand=tuple(sorted(i.hand)))
            for id_, i in investors.items()
        }
        | {id_: Party(treasury=nation.treasury, taxed=nation.taxed) for id_, nation in nations.items()},
        provinces=_lands(case.board, nations),
        armies=_forces(nations),
        loans=bonds,
        seats=seats,
        player=rest.player or next(iter(seats), ""),
        stage=rest.stage,
        bank=tuple(card for card in full_deck(nations) if card not in elsewhere),
        sold=tuple(sorted(rest.sold)),
        rolls=rest.rolls,
        winners=rest.winners,
    )
    return position if rest.player or not seats else position.but(player=Turn(position).order_of_play()[0])


def _nation(board: Board, id_: str, keys: Any) -> _Nation:
    nation = convert(keys, _Nation, f"factions.{id_}")
    on_map = sorted(
        (p for p in board.provinces if board.places[p].owner == id_),
        key=lambda p: not board.places[p].capital,
    )
    provinces = tuple(on_map) if nation.provinces is None else nation.provinces
    if stray := sorted({*nation.factories} - {*provinces}):
        raise FileError(at(f"factions.{id_}.factories", say("not among its provinces"), ", ".join(stray)))
    armies = dict.fromkeys(provinces[:1], 1) if nation.armies is None else nation.armies
    return nation.but(provinces=provinces, armies=armies)


def _lands(board: Board, nations: Mapping[str, _Nation]) -> dict[str, Land]:
    lands = dict.fromkeys(board.provinces, Land())
    for id_, nation in nations.items():
        for rank, place in enumerate(nation.provinces or ()):
            if lands.get(place, Land()).owner:
                raise FileError(at(f"factions.{id_}.provinces", say("{place} has two owners", place=place)))
            lands[place] = Land(owner=id_, capital=rank == 0, factory=place in nation.factories)
    return lands


def _forces(nations: Mapping[str, _Nation]) -> tuple[Force, ...]:
    stacks = sorted(
        (place, id_, size) for id_, nation in nations.items() for place, size in (nation.armies or {}).items()
    )
    return tuple(Force(owner=id_, place=place, strength=Decimal(size)) for place, id_, size in stacks)


def _dealt(case: Case) -> Position:
    if case.rest:
        raise FileError(at(say("these keys need `factions`"), ", ".join(case.rest)))
    try:
        turn = Turn(setup.setup(Options(case.board, case.house_rules, case.played), Dice(case.seed)))
    except Refusal as refusal:
        raise FileError(say("played: name 2 to 6 investors")) from refusal
    if case.turn:
        first_bonds.turn_up(turn, {})
        turn.round = case.turn - 1
        rounds.begin_round(turn)
    return turn.position()


def to_case(position: Position) -> dict[str, Any]:
    turn = Turn(position)
    parties = {
        id_: _Investor(p.treasury, p.hand, p.played) if id_ in position.seats else _written_nation(turn, id_)
        for id_, p in position.factions.items()
    }
    bonds = tuple((bond.lender, bond.borrower, bond.card.value) for bond in position.loans)
    rest = _Keys(
        position.seats,
        position.player,
        position.stage,
        bonds,
        position.sold,
        position.rolls,
        position.winners,
    )
    return {"factions": msgspec.to_builtins(parties, builtin_types=[Decimal]), **msgspec.to_builtins(rest)}


def _written_nation(turn: Turn, id_: str) -> _Nation:
    provinces = sorted(turn.provinces(id_), key=lambda place: not turn.lands[place].capital)
    return _Nation(
        treasury=turn.money(id_),
        provinces=tuple(provinces),
        armies={place: stack.size for place, stack in turn.stacks.items() if stack.nation == id_},
        factories=tuple(place for place in provinces if turn.lands[place].factory),
        taxed=turn.parties[id_].taxed,
    )
