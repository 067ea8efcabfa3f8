"""When nobody else acts, the forecast is what happens."""

import random
import re

import pytest

from rules.core.document import Article
from rules.core.events import of_kind
from rules.core.plain_text import plain_text
from rules.missile_war.model import grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import Defeated, Loss, Salvo, Starved
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.orders.starters import starter
from rules.missile_war.ruleset import RULESET
from rules.missile_war.show.report import tally
from rules.missile_war.turn.fire import fuel, spread
from tests.rules.missile_war.countries import WORDS, at_war, gunner, opening, seen_by, starter_text, turn


def forecast(war, side, sheet=""):
    view = seen_by(side, war)
    return RULESET.forecast(view, RULESET.read(view, sheet).orders, WORDS)


def text(document):
    return " ".join(plain_text(Article("", document), WORDS).split())


def salvo(government, war):
    """Six missiles at the west's objects, afloat or ashore."""
    cells = sorted(Country.of(war.factions["west"]).objects)
    return "\n".join(f"Fire {grid.place(cell)}" for cell in random.Random(government).sample(cells, 6))


def burnt_out(war):
    while war.factions["west"].damage.fires:
        war = spread(war, war, [])
    return Country.of(war.factions["west"])


def undefended(government):
    design = starter(government, "west")
    objects = tuple((cell, kind) for cell, kind in design.objects if kind != "defence")
    return at_war(design.but(objects=objects), gunner(), open_maps=True)


@pytest.mark.parametrize("government", GOVERNMENTS)
def test_a_design_has_the_people_and_the_missiles_that_were_forecast(government):
    sheet = starter_text(government)
    (figures,) = forecast(opening(), "west", sheet)
    founded = turn(opening(), west=sheet)
    facts, shown = RULESET.facts(founded.position, ()), dict(figures.items)
    assert (shown["Population"], shown["Interceptors"]) == (facts["score.west"], facts["interceptors.west"])
    (fired,) = of_kind(Salvo, turn(founded.position, west="Fire 40,0\n" * 30).events)
    assert len(fired.missiles) == shown["Missiles"]


@pytest.mark.parametrize("government", GOVERNMENTS)
def test_a_salvo_that_nothing_stops_burns_the_cells_that_were_forecast(government):
    """W5.3. With open maps nothing is unknown."""
    war = undefended(government)
    sheet = salvo(government, war)
    counts = re.findall(r"burns up to (\d+) cell", text(forecast(war, "east", sheet)))
    west = burnt_out(turn(war, east=sheet).position)
    assert sum(map(int, counts)) == len(west.scorched & fuel(west)) > 0


@pytest.mark.parametrize("government", GOVERNMENTS)
def test_hunger_and_fire_take_what_was_forecast_and_nothing_twice(government):
    """W3.1, W5.3 and W5.4, turn by turn after one salvo."""
    war = undefended(government)
    war = turn(war, east=salvo(government, war)).position
    for _ in range(4):
        if war.over:
            assert forecast(war, "west") == ()
            break
        said, before, played = text(forecast(war, "west")), Country.of(war.factions["west"]), turn(war)
        war, events = played.position, played.events
        starved = {loss.cell for e in of_kind(Starved, events) if e.side == "west" for loss in e.losses}
        burnt = sorted(before.standing - starved - burnt_out(war).standing)
        assert ("Hunger will take" in said) == bool(starved)
        assert not starved or f"Hunger will take {grid.listed(starved)} before" in said
        assert ("In the path" in said) == bool(burnt)
        assert not burnt or f"fires: {tally((Loss.at(before, cell) for cell in burnt), WORDS)}." in said
        assert "your country falls" not in said or of_kind(Defeated, events)
