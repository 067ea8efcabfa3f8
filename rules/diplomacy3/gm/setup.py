"""The nations as they start (D1.2, D1.3, D2.1)."""

from collections.abc import Mapping
from typing import cast

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.ruleset import Treaty
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.establishment import (
    DEVELOPED_POWERS,
    WAR_CHESTS,
    Establishment,
    first_secrets,
    minor_establishment,
    muster,
)
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.model.position import Nation, Position, Province

_POWERS = DEVELOPED_POWERS | {
    "india": Establishment(15, 7, 2, 1),
    "china": Establishment(22, 12, 3, 1),
    "persia": Establishment(16, 8, 2),
}
_UNDEVELOPED = frozenset(
    {
        "india",
        "china",
        "persia",
        "albania",
        "algeria",
        "arabia",
        "argentina",
        "armenia",
        "brazil",
        "venezuela",
    }
    | {
        "georgia",
        "egypt",
        "iraq",
        "colombia",
        "korea",
        "cuba",
        "malaysia",
        "morocco",
        "pakistan",
        "peru",
        "tunisia",
    }
)
TREATIES = (
    Treaty("defensive", ("japan", "germany", "italy")),
    Treaty("defensive", ("britain", "india", "spain")),
    Treaty("defensive", ("sweden", "persia", "france")),
    Treaty("defensive", ("china", "ottoman", "russia")),
    Treaty("defensive", ("austria", "persia")),
    Treaty("full", ("britain", "france")),
    Treaty("full", ("india", "persia")),
    Treaty("non-aggression", ("japan", "britain")),
)


def setup(options: Options, _: Dice) -> Position:
    board = options.board
    provinces = {
        id_: Province(owner=place.owner, founder=place.owner, overseas=place.overseas)
        for id_, place in board.places.items()
        if place.owner and not place.sea
    }
    held: dict[str, list[str]] = {}
    for id_, province in provinces.items():
        held.setdefault(province.owner or "", []).append(id_)
    nations = {id_: _nation(options, id_, held) for id_ in board.factions if id_ in held}
    bare = bare_position(options, nations, provinces)
    units = {
        id_: muster(bare, id_, held[id_], _POWERS.get(id_) or minor_establishment(len(held[id_])))
        for id_ in nations
    }
    return bare.but(
        factions={
            id_: nation.but(ammo=2 * prices.ammunition(units[id_], cast(HouseRules, options.house_rules)))
            for id_, nation in nations.items()
        },
        armies=tuple(unit for id_ in sorted(units) for unit in units[id_]),
        secrets={id_: first_secrets(nation) for id_, nation in nations.items()},
    )


def bare_position(
    options: Options, nations: Mapping[str, Nation], provinces: Mapping[str, Province]
) -> Position:
    house_rules = cast(HouseRules, options.house_rules)
    return Position(
        board=options.board, house_rules=house_rules, turn=0, factions=nations, provinces=provinces
    )


def _nation(options: Options, id_: str, held: dict[str, list[str]]) -> Nation:
    alliances = (t for t in TREATIES if t.kind != "non-aggression" and id_ in t.parties)
    nation = Nation(
        played=id_ in options.played,
        capital=max(held[id_], key=lambda place: options.board.places[place].capital),
        size=len(held[id_]),
        undeveloped=id_ in _UNDEVELOPED,
        allows=tuple(sorted({ally for t in alliances for ally in t.parties if ally in held} - {id_})),
    )
    rules = cast(HouseRules, options.house_rules)
    percent = WAR_CHESTS.get(id_, 100) if rules.war_chests else 100
    return nation.but(treasury=prices.income(nation, held[id_], rules) * percent / 100)
