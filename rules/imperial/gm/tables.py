"""The nations as tables, for the workshop and the GM's desk. Cards and bonds come from the deal (M1.2)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rules.core.records import Refusal
from rules.core.tables import (
    CAPITAL,
    FACTION,
    OWNER,
    PLACE,
    TREASURY,
    Change,
    Column,
    Row,
    Table,
    Tables,
    amount,
    row,
)
from rules.core.words import N_
from rules.imperial.gm.setup import setup
from rules.imperial.model.position import MOST_ARMIES, Position
from rules.imperial.model.turn import Turn

_PROVINCES = Table(
    "provinces",
    N_("Provinces"),
    (PLACE,),
    (replace(OWNER, fixed="once started"), Column("factory", N_("Factory"), "flag")),
)
_NATIONS = Table("factions", N_("Nations"), (FACTION,), (replace(CAPITAL, fixed="once started"), TREASURY))
_ARMIES = Table(
    "armies",
    N_("Armies"),
    (FACTION, PLACE),
    (
        Column(
            "armies", N_("Armies"), "integer", 0, MOST_ARMIES, N_("army, troops"), adds_up=True, optional=True
        ),
    ),
    belongs_to="faction",
)


def rows(position: Position) -> Mapping[str, Iterable[Row]]:
    turn = Turn(position)
    capitals = {land.owner: place for place, land in turn.lands.items() if land.capital}
    return {
        "provinces": (row(place=p, owner=land.owner, factory=land.factory) for p, land in turn.lands.items()),
        "factions": (row(faction=n, capital=capitals.get(n), treasury=turn.money(n)) for n in turn.nations),
        "armies": (row(faction=f.owner, place=f.place, armies=f.strength) for f in position.armies),
    }


def apply(position: Position, changes: Sequence[Change]) -> Position:
    turn = Turn(position)
    for change in changes:
        new = change.new
        if change.table == "provinces":
            turn.lands[new["place"]] = turn.lands[new["place"]].but(factory=bool(new["factory"]))
        elif change.table == "factions":
            if change.has("capital"):  # one in the nation's own land is set on the map
                raise Refusal("bad_land", place=new["capital"])
            turn.change(new["faction"], treasury=amount(new["treasury"]))
        elif change.old["armies"]:
            del turn.stacks[new["place"]]
    for new in (
        change.new for change in changes if change.table == "armies" and amount(change.new["armies"])
    ):
        if new["place"] in turn.stacks:
            raise Refusal("bad_armies", place=new["place"])
        turn.station(new["place"], new["faction"], int(new["armies"]))
    return turn.position()


TABLES: Tables[Position] = Tables(
    tables=(_PROVINCES, _NATIONS, _ARMIES),
    rows=rows,
    apply=apply,
    opening=lambda options, dice, edit: edit(setup(options, dice)),
    unowned=N_("These provinces have no owner, so they are neutral: {places}."),
    blurb=N_("Buy the bonds of nations, steer those you control, and end as the richest investor."),
    notes=lambda _, words: [words(N_("The investors' cards are dealt when the game starts."))],
    case_defaults={
        "treasury": N_("No `treasury` is given for {factions}, so it is 5."),
        "armies": N_("No `armies` are given for {factions}, so there is one in the capital."),
    },
)
