"""When nobody else acts, the forecast is what happens."""

import re
from collections import Counter
from random import Random

import pytest

from rules.core.dice import Dice
from rules.core.events import Viewer, of_kind
from rules.core.play import play
from rules.lotw.model import events, land
from rules.lotw.ruleset import RULESET
from rules.lotw.show.battles import account
from tests.rules.lotw.games import LINE, position, text_of
from tests.rules.lotw.test_any_play import CROWDED, clicked_sheet

GUESTS = """
map: {borders: {1: [2], 2: [3], 3: [4]}, seas: {west: [1, 4]}}
factions:
  julii: {provinces: [1, 2, 3], allows: [gaul], money: {1: 10000, 2: 10000}}
  gaul: {provinces: [4], money: {1: 2000, 2: 5000, 3: 1000, 4: 5000}}
"""
SAYINGS = {
    "captured": r"(\d+) has no defenders, and would fall",
    "given": r"(\d+) is handed to",
    "revolted": r"(\d+) will revolt this turn",
    "unrest": r"(\d+) is left with \S+ of the \S+ it needs. Refill",
    "pacifying": r"(\d+): this would be turn",
    "fled": r"(?:would flee from|cannot leave) (\d+)",
}


def forecast(world, faction, sheet):
    view = RULESET.view(world, Viewer(faction))
    orders = RULESET.read(view, sheet).orders
    return text_of(RULESET.forecast(view, orders, RULESET.words("en", world.board)))


def foretold(text):
    found = {(kind, place) for kind, saying in SAYINGS.items() for place in re.findall(saying, text)}
    return found | {("battle", place) for place in re.findall(r"(\d+): [A-Z]\w+ \(", text)}


def happened(first, second, faction):
    """What came of the turn for that faction, by kind and place."""
    moved, after = first.position, second.position
    mine = {*land.provinces_of(moved, faction), *(a.place for a in moved.armies if a.owner == faction)}
    for event in (*first.events, *second.events):
        match event:
            case events.BattleAhead() if event.battle.id in mine:
                yield "battle", event.battle.id
            case events.OwnerChanged(how="pacified") if event.new == faction:
                yield "pacifying", event.place
            case events.OwnerChanged(how="captured") if event.place in mine:
                yield "captured", event.place
            case events.OwnerChanged() if event.old == faction:
                yield event.how, event.place
            case events.Unrest() if event.faction == faction == land.owner(after, event.place):
                yield "unrest", event.place
            case events.Pacifying() if event.faction == faction:
                yield "pacifying", event.place
            case events.Fled():
                yield "fled", event.place


def compare(world, faction, sheet, dice):
    """Gives the kinds of thing that were foretold. What a battle's dice decide is not."""
    first = play(RULESET, world, {faction: sheet}, (), dice)
    second, text = RULESET.resolve(first.position, {}, (), dice), forecast(world, faction, sheet)
    battles = [event.battle for event in of_kind(events.BattleAhead, first.events)]
    by_dice = {battle.id for battle in battles}
    by_dice |= {
        end
        for e in of_kind(events.Counterattacked, second.events)
        for end in (e.march.origin, e.march.target)
    }
    said, real = (
        {(kind, place) for kind, place in each if kind in ("battle", "fled") or place not in by_dice}
        for each in (foretold(text), happened(first, second, faction))
    )
    assert said == real, (faction, sheet, text)
    words = RULESET.words("en", world.board)
    assert all(account.sides(b, words) in text for b in battles if ("battle", b.id) in real)
    return [kind for kind, _ in said]


def test_random_sheets_come_to_what_was_forecast():
    seen = Counter()
    for seed in range(12):
        random, dice, world = Random(seed), Dice(str(seed)), position(CROWDED)
        words = RULESET.words("en", world.board)
        for _ in range(5):
            views = {id_: RULESET.view(world, Viewer(id_)) for id_ in land.played(world)}
            sheets = {id_: clicked_sheet(view, words, random) for id_, view in views.items()}
            for faction, sheet in sheets.items():
                seen.update(compare(world, faction, sheet, dice))
            world = RULESET.resolve(play(RULESET, world, sheets, (), dice).position, {}, (), dice).position
    assert set(seen) == {"battle", *SAYINGS}


def test_a_forbid_brings_battles_with_the_guests_and_loses_an_empty_province():
    """L1.9, L3.1. In 2 the chance is 10² / (10² + 5²); in the capital 15² / (15² + 2²)."""
    assert "Battles" not in forecast(position(GUESTS), "julii", "")
    text = forecast(position(GUESTS), "julii", "forbid Gaul")
    assert "1: Julii (10,000) against Gaul (2,000). Large stone walls. Your chance" in text
    assert re.findall(r"result: (\d+)%", text) == ["98", "80"]
    assert "3 has no defenders, and would fall to Gaul." in text


def test_an_allow_spares_the_battle_with_an_army_that_is_there():
    """L1.9."""
    world = position(GUESTS.replace("allows: [gaul], ", ""))
    assert "against" in forecast(world, "julii", "")
    assert "against" not in forecast(world, "julii", "allow Gaul")


def test_a_landing_without_permission_stays_at_home_and_fights_nobody():
    """L2.3."""
    text = forecast(position(GUESTS), "julii", "from 1 to 4 10000")
    assert "from 1 to 4 10000 – 4: money lands only" in text
    assert foretold(text) == {("unrest", "3")}


@pytest.mark.parametrize(
    ("sheet", "allies", "warned"),
    [
        ("from 2 to 1 1000", False, False),
        ("from 2 to 1 1500", False, True),
        ("from 2 to 1 9000", True, False),
    ],
)
def test_a_capital_weaker_than_a_neighbour_who_is_no_ally_is_warned_of(sheet, allies, warned):
    """L3.6: behind walls 9,000 counts as 13,500 and 8,500 as 12,750, against Gaul's 13,000."""
    case = LINE.replace("[1, 2]}", "[2, 1], allows: [gaul]}" if allies else "[2, 1]}")
    case = case.replace("[4, 3]}", "[4, 3], allows: [julii]}").replace("[5]}", "[5], played: false}")
    text = forecast(position(case), "julii", sheet)
    assert ("Your capital" in text) == warned
    assert ("Your capital, 2, is left with 8,500. Next to it Gaul has 13,000." in text) == warned
    assert ("even odds take 8,667." in text) == warned  # 13,000 / 1.5
