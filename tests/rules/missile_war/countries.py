"""Small countries for tests, written as lines of a design."""

from rules.core.dice import Dice, ScriptedDice
from rules.core.events import Viewer
from rules.core.play import play
from rules.core.simulate import bot_options
from rules.missile_war.model import budget, design, grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.position import Damage, Design
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders import faults, write
from rules.missile_war.orders.read import read_design
from rules.missile_war.orders.starters import starter
from rules.missile_war.ruleset import RULESET

WORDS = RULESET.words("en")
CAPITAL = "Capital: 3,6-5,6 3,7-5,7"


def block(left, top, right, bottom, mark="+"):
    return dict.fromkeys(grid.rectangle(left, top, right, bottom), mark)


SQUARE = block(2, 5, 21, 24)  # 400 cells
# A legal federal republic on SQUARE with FIRST_PROVINCE: 95 BP, 47 people, 42 fields and 2 missiles.
FIRST_PROVINCE = SQUARE | block(2, 5, 10, 13, "a")
PLAIN = (
    CAPITAL,
    "Factory: 6,6 6,7",
    "Village: 11,12",
    "Colony: 16,10 16,19 5,19",
    "Missile station: 14,6 15,6",
    "Road: 7,7-16,7 16,8-16,9 11,8-11,11 11,13-11,18 6,19-15,19",
)


def cells(places):
    return tuple(sorted(grid.CELL_OF[place] for place in places.split()))


def drawn(*lines, under="republic", land=SQUARE):
    """`under` is the government and then its options. The country is in the west."""
    government, *options = under.split()
    reading = read_design("west", "\n".join(lines))
    assert not [problem for line in reading.lines for problem in line.problems]
    rows = design.spell_out(design.with_terrain(Design("west"), land))
    built = design.assemble("west", [*rows, *reading.orders])
    return built.but(government=government, options=tuple(options))


def country(*lines, hit="", **settings):
    return Country(drawn(*lines, **settings), Damage(craters=cells(hit)))


def problems(*lines, rules=None, **settings):
    return faults.of_design(Supply(country(*lines, **settings)), rules or HouseRules())


def marked(code, *lines, **settings):
    """The cells that have that fault, as text in reading order."""
    found = (p.cause.values["cells"] for p in problems(*lines, **settings) if p.cause.code == code)
    return " ".join(map(grid.place, cells(" ".join({place for places in found for place in places}))))


def broken(*lines, **settings):
    return {problem.cause.code for problem in problems(*lines, **settings) if problem.refuses}


def cost(*lines, **settings):
    return budget.building_points(country(*lines, **settings), HouseRules()).spent


def allowance(*lines, **settings):
    return budget.building_points(country(*lines, **settings), HouseRules()).limit


def hungry(*lines, **settings):
    """The first cell of each settlement that is not fed."""
    firsts = (min(settlement.cells) for settlement in Supply(country(*lines, **settings)).hungry)
    return " ".join(map(grid.place, sorted(firsts)))


def fields_for_a_cell(kind, under):
    """The fewest fields that feed one cell: the village stands on a strip with just that many."""
    lines = ("Village: 10,10", "Road: 10,11-10,14", f"{kind}: 10,15")
    strip = ("9,10", "8,10", "7,10", "11,10", "12,10", "13,10")
    lands = (block(10, 10, 10, 15) | dict.fromkeys(cells(" ".join(strip[:n])), "+") for n in range(7))
    return next(n for n, land in enumerate(lands) if not hungry(*lines, under=under, land=land))


def starter_text(government, side="west", language="en"):
    return write.sheet(design.spell_out(starter(government, side)), language)


def opening(edition=1, **house_rules):
    return RULESET.setup(bot_options(RULESET, edition=edition, **house_rules), Dice("0"))


def in_the_east(western):
    return design.assemble("east", list(map(design.mirrored, design.spell_out(western))))


def at_war(west, east, **house_rules):
    """Turn 1. Both designs are drawn in the west, and the second is mirrored: its column x becomes 59 - x."""
    war = opening(**house_rules).with_faction("west", design=west)
    return war.with_faction("east", design=in_the_east(east)).but(turn=1)


def turn(war, dice=(), **sheets):
    return play(RULESET, war, sheets, (), ScriptedDice("0", dice))


def after(war, *salvos):
    """The last resolution, when the east fires these salvos turn by turn and the west holds its fire."""
    for salvo in salvos:
        resolution = turn(war, east=salvo)
        war = resolution.position
    return resolution


def facts(resolution):
    return RULESET.facts(resolution.position, resolution.events)


def seen_by(side, war):
    return RULESET.view(war, Viewer(side))


def gunner(stations=6, under="republic", *more):
    """A self-sufficient enemy with that many missiles, at most 6."""
    return drawn(
        "Capital: 3,6-8,6",
        "Factory: 3,7-8,7",
        "Village: 8,12",
        "Road: 8,8-8,11 9,6-11,6",
        f"Missile station: 12,6-{11 + stations},6",
        *more,
        under=under,
    )


def guarded(defences, under="republic"):
    """A country with two factories for the air defences, which must adjoin row 7 from column 9 on."""
    lines = (CAPITAL, "Village: 8,12", "Road: 5,8-5,12 6,12-7,12 7,7-20,7", "Factory: 6,6 6,7")
    return drawn(*lines, f"Air defence: {defences}", under=under)
