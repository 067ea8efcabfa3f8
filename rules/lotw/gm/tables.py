"""The position as tables, for the workshop and the GM's desk."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.records import Refusal
from rules.core.tables import (
    ALLOWS,
    CAPITAL,
    FACTION,
    OWNER,
    PLACE,
    TURN,
    Change,
    Column,
    Row,
    Table,
    Tables,
    ids,
    row,
)
from rules.core.words import N_, Words
from rules.lotw.gm.seats import already_won
from rules.lotw.gm.setup import setup
from rules.lotw.model import goal, land, money
from rules.lotw.model.position import Position, Province
from rules.lotw.turn.capitals import open_unplayed_land
from rules.lotw.turn.seating import seat

_PROVINCES = Table(
    "provinces",
    N_("Provinces"),
    (PLACE,),
    (OWNER, Column("unrest", N_("Below its garrison last turn"), "flag", also=N_("unrest"))),
    help=N_("A province with no owner is rebel."),
)
_FACTIONS = Table(
    "factions",
    N_("Factions"),
    (FACTION,),
    (
        CAPITAL,
        ALLOWS,
        Column("plague_used", N_("Plague used"), "flag"),
        Column("allowance", N_("Allowance a province"), "integer", fixed="always"),
        Column("garrison", N_("Minimum garrison"), "integer", fixed="always"),
    ),
)
_ARMIES = Table(
    "armies",
    N_("Armies"),
    (FACTION, PLACE),
    (
        Column(
            "money",
            N_("Money"),
            "integer",
            also=N_("army, troops, denarii, amount"),
            adds_up=True,
            optional=True,
        ),
    ),
    belongs_to="faction",
    help=N_("The faction's total returns to its allowance at the change of turn."),
)


def rows(position: Position) -> Mapping[str, Iterable[Row]]:
    fresh = sorted((army for army in position.armies if army.kind == "fresh"), key=lambda army: army.owner)
    return {
        "provinces": (
            row(place=id_, owner=province.owner, unrest=bool(province.unrest))
            for id_, province in position.provinces.items()
        ),
        "factions": (
            row(faction=id_, capital=state.capital, allows=state.allows, plague_used=state.plague_used)
            | row(
                allowance=land.allowance(id_, position.house_rules),
                garrison=land.garrison(id_, position.house_rules),
            )
            for id_, state in position.factions.items()
            if state.alive
        ),
        "armies": (row(faction=army.owner, place=army.place, money=army.strength) for army in fresh),
        "game": [row(turn=position.turn)],
    }


def apply(position: Position, changes: Sequence[Change]) -> Position:
    fresh, spent = money.by_place(position, "fresh"), money.by_place(position, "spent")
    for change in changes:
        new = change.new
        if change.table == "armies":
            money.put(fresh, new["place"], new["faction"], int(new["money"] or 0))
        elif position.war:
            raise Refusal("fault_during_battles")
        elif change.table == "provinces":
            position = position.with_provinces({new["place"]: _province(position, change)})
        elif change.table == "factions":
            position = position.with_faction(
                new["faction"],
                allows=tuple(id_ for id_ in ids(new["allows"]) if id_ != new["faction"]),
                plague_used=bool(new["plague_used"]),
                **({"capital": new["capital"], "stand_in": None} if change.has("capital") else {}),
            )
        else:
            position = position.but(turn=int(new["turn"]))
    return position.but(armies=money.as_armies(fresh, spent))


def _province(position: Position, change: Change) -> Province:
    owner = change.new["owner"] or None
    province = position.provinces[change.new["place"]]
    if change.has("owner"):
        province = Province(owner=owner, rebel=owner is None)
    return province.but(unrest=int(bool(owner and change.new["unrest"])))


def opening(options: Options, dice: Dice, edit: Callable[[Position], Position]) -> Position:
    """Only a played faction has money, so all are played until the edits are made."""
    position = edit(setup(options.but(played=tuple(options.board.factions)), dice))
    for faction in sorted(position.factions.keys() - set(options.played)):
        position = seat(position, faction, False)
    return open_unplayed_land(position) if position.turn else position


def notes(position: Position, words: Words) -> Iterator[str]:
    needed, there = goal.provinces_needed(position), len(position.provinces)
    yield from map(words.explain, already_won(position))
    if needed > there:
        message = N_(
            "A win takes {needed:n} provinces, and the map has {there:n}. Lower it in the house rules."
        )
        yield words(message, needed=needed, there=there)


TABLES: Tables[Position] = Tables(
    tables=(_PROVINCES, _FACTIONS, _ARMIES, TURN),
    rows=rows,
    apply=apply,
    opening=opening,
    unowned=N_("These provinces have no owner, so they are rebel: {places}."),
    out_of_play=lambda position: [id_ for id_, p in position.provinces.items() if not (p.owner or p.rebel)],
    blurb=N_("Money is the army, and battles are fought in Rome: Total War or left to the dice."),
    notes=notes,
    case_defaults={"money": N_("No `money` is given for {factions}, so each province has its allowance.")},
)
