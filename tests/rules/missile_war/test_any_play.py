"""What must hold whatever is painted or fired, and whole games of bots."""

import random

import pytest

from rules.core.dice import Dice
from rules.core.events import Fate, Verdict, of_kind
from rules.missile_war.model import design, grid
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.population import population
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders import faults
from rules.missile_war.orders.read import read_design
from rules.missile_war.orders.starters import starter
from rules.missile_war.orders.write import sheet
from rules.missile_war.ruleset import RULESET
from rules.missile_war.show.editor.edits import Paint, edited
from tests.rules.missile_war.countries import WORDS, at_war, in_the_east, opening, seen_by, starter_text, turn

INKS = ["land", "sea", "eraser", "a", "q", "+", *Kind, *Role]


def scribbled(government):
    chance, drawn = random.Random(government), starter(government, "west")
    for _ in range(30):
        x, y = chance.randrange(26), chance.randrange(40)
        places = map(
            grid.place, sorted(grid.rectangle(x, y, x + chance.randrange(3), y + chance.randrange(2)))
        )
        drawn = edited(drawn, Paint(str(chance.choice(INKS)), tuple(places)))
    return drawn


@pytest.mark.parametrize("government", GOVERNMENTS)
def test_whatever_is_painted_reads_back_the_same_and_each_fault_is_worded(government):
    drawn = scribbled(government)
    text = sheet(design.spell_out(drawn), "bg")
    assert design.assemble("west", read_design("west", text).orders) == drawn
    shown = RULESET.editor(seen_by("west", opening()), {"text": text}, WORDS)["faults"]
    assert shown
    assert all("{" not in fault.text and fault.clause.startswith("W") for fault in shown)


@pytest.mark.parametrize("government", GOVERNMENTS)
def test_a_design_breaks_the_same_rules_on_either_side(government):
    drawn = scribbled(government)
    west, east = (Country(each) for each in (drawn, in_the_east(drawn)))
    found = [
        {p.cause.code for p in faults.of_design(Supply(side), HouseRules()) if p.refuses}
        for side in (west, east)
    ]
    assert found[0] == found[1]
    assert population(west) == population(east)
    assert {grid.mirrored(farm): size for farm, size in Supply(west).harvest.items()} == Supply(east).harvest


@pytest.mark.parametrize("seed", range(3))
def test_war_only_destroys_and_shows_nothing_that_it_has_not_touched(seed):
    """W5.1, W5.3."""
    chance = random.Random(seed)
    war = at_war(*(starter(id_, "west") for id_ in chance.sample(sorted(GOVERNMENTS), 2)), max_turns=7)
    while not war.over:
        targets = {side: chance.sample(sorted(grid.SIDES[enemy]), 3) for side, enemy in grid.ENEMY.items()}
        salvos = {side: "Fire " + " ".join(map(grid.place, its)) for side, its in targets.items()}
        before, war = war, turn(war, **salvos).position
        assert RULESET.validate(war) == ()
        for side, enemy in grid.ENEMY.items():
            old, new = Country.of(before.factions[side]), Country.of(war.factions[side])
            assert new.standing <= old.standing
            assert population(new) <= population(old)
            assert old.scorched <= new.scorched <= grid.around(new.damage.craters, 5)
            assert war.over or seen_by(enemy, war).country(side).objects.keys() <= new.scorched


def bot_war(west, east):
    """Every turn's resolution, from the designs to the end."""
    played = [turn(opening(), west=starter_text(west), east=starter_text(east, "east"))]
    while not played[-1].outcome:
        war = played[-1].position
        salvos = {side: RULESET.bot(seen_by(side, war), Dice(west + east)) for side in grid.SIDES}
        played.append(turn(war, **salvos))
    return played


@pytest.mark.parametrize(
    ("west", "east"), list(zip(list(GOVERNMENTS)[:5], list(GOVERNMENTS)[5:], strict=True))
)
def test_bots_finish_a_game_without_a_refused_order(west, east):
    played = bot_war(west, east)
    events = [event for resolution in played for event in resolution.events]
    assert played[-1].position.turn <= 21
    assert RULESET.battles(events) >= 2
    assert [verdict for verdict in of_kind(Verdict, events) if verdict.fate is Fate.REFUSED] == []
