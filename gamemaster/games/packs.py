"""Compressing the positions and events of past turns, which repeat themselves, into one row a turn."""

import zlib
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Max, Min, Model, QuerySet

from gamemaster.games import news
from gamemaster.games.locks import locked
from gamemaster.games.models import Army, Event, Faction, Game, Loan, Pack, Phase, Province, Report

Row = dict[str, Any]
Owners = dict[str, str | None]  # by province
TABLES: tuple[type[Model], ...] = (Faction, Province, Army, Loan, Event)
AT_A_GO = 5  # so that a game from before there were packs, or an imported one, catches up over some turns


@news.report_published.listen
def pack_soon(report: Report) -> None:
    """Outside the turn's lock. If it fails, the rows stay, and the next report tries again."""

    def pack() -> None:
        pack_before(report)

    transaction.on_commit(pack, robust=True)


def pack_before(report: Report) -> None:
    """The phases before that report's turn, whose rows can no longer change."""
    game = report.game
    since = game.phases.filter(
        serial__range=(_unpacked_from(game), report.after.serial - 1), superseded=False
    )
    starts = (
        since.values("turn").annotate(start=Min("serial")).order_by("start").values_list("start", flat=True)
    )
    for start in starts[1 : AT_A_GO + 1]:
        pack_up_to(game, start - 1)


def _unpacked_from(game: Game) -> int:
    return (game.packs.aggregate(last=Max("last"))["last"] or 0) + 1


def pack_up_to(game: Game, last: int) -> None:
    """`last` is the serial of a phase that is over."""
    first = _unpacked_from(game)
    serials = dict(game.phases.filter(serial__range=(first, last)).values_list("pk", "serial"))
    tables: dict[int, dict[str, list[Row]]] = {serial: {} for serial in serials.values()}
    for table in TABLES:
        for row in _rows(table, serials).order_by("pk").values():
            del row["id"]
            tables[serials[row.pop("phase_id")]].setdefault(_name(table), []).append(row)
    owners = {
        serial: {row["name"]: row["owner"] for row in its.get(_name(Province), ())}
        for serial, its in tables.items()
    }
    pack = Pack(game=game, first=first, last=last, rows=_compressed(tables), owners=_compressed(owners))
    with locked(game):
        if _unpacked_from(game) == first <= last:  # or another worker has taken the rows meanwhile
            pack.save()
            for table in TABLES:
                _rows(table, serials).delete()


def _rows(table: type[Model], phase_ids: Collection[int]) -> QuerySet[Any]:
    return table._default_manager.filter(phase__in=list(phase_ids))


def _name(table: type[Model]) -> str:
    return table._meta.label_lower


def _compressed(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value))


class Packed:
    """One phase's rows, each table decoded only when it is asked for."""

    def __init__(self, tables: Mapping[str, msgspec.Raw]) -> None:
        self._tables = tables

    def rows_of(self, table: type[Model]) -> list[Row]:
        return msgspec.json.decode(self._tables.get(_name(table), b"[]"), type=list[Row])


def unpacked(game: Game, serials: Collection[int]) -> Iterator[tuple[int, Packed]]:
    """Those of the phases that are packed, by serial and in order.

    Look for a phase's rows first, and here only then: it may be packed at any moment in between.
    """
    if serials:
        packs = game.packs.filter(first__lte=max(serials), last__gte=min(serials)).order_by("first")
        decode = partial(msgspec.json.decode, type=dict[int, dict[str, msgspec.Raw]])
        for data in packs.values_list("rows", flat=True):
            phases = decode(zlib.decompress(data))
            yield from ((serial, Packed(phases[serial])) for serial in sorted(phases) if serial in serials)


def owners(game: Game, phases: QuerySet[Phase], places: Collection[str]) -> dict[int, Owners]:
    """Who held those places in each of the phases, by serial and in order."""
    found: dict[int, Owners] = {serial: {} for serial in sorted(phases.values_list("serial", flat=True))}
    rows = Province.objects.filter(phase__in=phases, name__in=places).order_by("pk")
    for serial, place, owner in rows.values_list("phase__serial", "name", "owner"):
        found.setdefault(serial, {})[place] = owner
    for data in game.packs.values_list("owners", flat=True):
        for serial, held in msgspec.json.decode(zlib.decompress(data), type=dict[int, Owners]).items():
            if serial in found:
                found[serial] = {place: owner for place, owner in held.items() if place in places}
    return found
