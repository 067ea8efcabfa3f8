"""Positions in case files; `docs/games/imperator.md` lists the keys."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import msgspec

from rules.core.case import Case
from rules.core.dice import Dice
from rules.core.files import convert
from rules.core.phase import Options
from rules.core.phrases import at, say
from rules.core.position import Province
from rules.core.records import FileError, Record, Refusal
from rules.imperator.gm.setup import setup
from rules.imperator.model.house_rules import HouseRules
from rules.imperator.model.position import (
    FRESH,
    Ban,
    Card,
    Garrison,
    Go,
    Goal,
    Mission,
    Pact,
    Player,
    Position,
)
from rules.imperator.model.turn import Turn
from rules.imperator.turn import start


class _Player(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    countries: Mapping[str, int] = {}
    energy: Mapping[str, Decimal] = {}
    played: bool = True
    stock: int = 0
    cards: tuple[Card, ...] = ()
    mission: Mission | None = None
    held: Mapping[str, int] = {}
    goals: tuple[Goal, ...] = ()
    destroyed_by: str | None = None


class _Keys(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seats: tuple[str, ...] = ()
    go: Go | None = None
    pacts: tuple[Pact, ...] = ()
    offers: tuple[Pact, ...] = ()
    bans: tuple[Ban, ...] = ()
    rolls: int = 0
    winners: tuple[str, ...] = ()


_AS_WRITTEN = ("played", "stock", "cards", "mission", "held", "goals", "destroyed_by")


def from_case(case: Case) -> Position:
    assert isinstance(case.house_rules, HouseRules)
    if not case.factions:
        return _dealt(case)
    players = {id_: convert(keys, _Player, f"factions.{id_}") for id_, keys in case.factions.items()}
    rest = convert(case.rest, _Keys, "case")
    seats = rest.seats or tuple(players)
    rank = {country: i for i, country in enumerate(case.board.provinces)}
    garrisons = (garrison for id_, player in players.items() for garrison in _garrisons(id_, player))
    armies = tuple(sorted(garrisons, key=lambda garrison: rank.get(garrison.place, 0)))
    return Position(
        board=case.board,
        house_rules=case.house_rules,
        turn=case.turn,
        factions={
            id_: Player(alive=bool(p.countries), **{key: getattr(p, key) for key in _AS_WRITTEN})
            for id_, p in players.items()
        },
        provinces={garrison.place: Province(owner=garrison.owner) for garrison in armies},
        armies=armies,
        **msgspec.structs.asdict(rest.but(seats=seats, go=rest.go or Go(seats[0]))),
    )


def _garrisons(id_: str, player: _Player) -> list[Garrison]:
    if stray := sorted(player.energy.keys() - player.countries.keys()):
        raise FileError(at(f"factions.{id_}.energy", say("not among its countries"), ", ".join(stray)))
    return [
        Garrison(owner=id_, place=c, strength=Decimal(armies), energy=round(player.energy.get(c, FRESH), 2))
        for c, armies in player.countries.items()
    ]


def _dealt(case: Case) -> Position:
    if case.rest:
        raise FileError(at(say("these keys need `factions`"), ", ".join(case.rest)))
    dice = Dice(case.seed)
    try:
        turn = Turn(setup(Options(case.board, case.house_rules, case.played), dice))
    except Refusal as refusal:
        raise FileError(say("played: name 2 to 5 players")) from refusal
    if case.turn:
        start.begin_play(turn, dice)
    return turn.position().but(turn=case.turn)


def to_case(position: Position) -> dict[str, Any]:
    turn = Turn(position)
    players = {
        id_: _Player(
            countries={c: turn.armies[c] for c in turn.countries(id_)},
            energy={c: turn.energy[c] for c in turn.countries(id_) if turn.energy[c] != FRESH},
            **{key: getattr(player, key) for key in _AS_WRITTEN},
        )
        for id_, player in position.factions.items()
    }
    rest = _Keys(**{key: getattr(position, key) for key in _Keys.__struct_fields__})
    return {"factions": msgspec.to_builtins(players, builtin_types=[Decimal]), **msgspec.to_builtins(rest)}
