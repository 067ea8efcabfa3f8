"""W5.1 in edition 2: starters are drawn by dice."""

import hashlib

import pytest

from rules.core.dice import Dice
from rules.core.events import of_kind
from rules.core.play import play
from rules.missile_war.model import arms, design
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import StarterGiven
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.model.position import Damage
from rules.missile_war.model.supply import Supply
from rules.missile_war.orders import faults
from rules.missile_war.orders.starters import is_known, starter, starter_under
from rules.missile_war.orders.write import sheet
from rules.missile_war.ruleset import RULESET
from rules.missile_war.turn.ending import defeat
from tests.rules.missile_war.countries import WORDS, opening, seen_by

START = opening(edition=2)
RULES = START.house_rules


@pytest.mark.parametrize("government", GOVERNMENTS)
def test_each_is_legal_armed_and_new(government):
    sides = ("west", "east") * 3
    drawn = [Country(starter_under(RULES, government, side, Dice(str(n)))) for n, side in enumerate(sides)]
    assert len({country.land for country in drawn}) == len(sides)
    for country in drawn:
        assert (country.design.government, faults.of_design(Supply(country), RULES)) == (government, ())
        assert arms.launches(Supply(country)) >= 3
        assert not is_known(country)


@pytest.mark.parametrize("government", GOVERNMENTS)
def test_each_outlives_its_main_city(government):
    """W5.4"""
    whole = Country(starter_under(RULES, government, "west", Dice("seed")))
    city = max(whole.settlements, key=lambda settlement: len(settlement.cells))
    assert defeat(Country(whole.design, Damage(burnt=tuple(city.cells)))) is None


def test_an_absent_players_country_comes_from_the_games_secret_dice():
    first, again, other = (play(RULESET, START, {}, (), Dice(seed)) for seed in ("one", "one", "two"))
    assert first.position == again.position != other.position
    assert [given.faults for given in of_kind(StarterGiven, first.events)] == [(), ()]
    assert RULESET.validate(first.position) == ()


def test_an_illegal_design_gives_way_to_a_drawn_starter_of_its_government():
    resolution = play(RULESET, START, {"west": "Government: Noocracy"}, (), Dice("seed"))
    assert resolution.position.factions["west"].design == starter_under(
        RULES, "noocracy", "west", Dice("seed")
    )
    assert "wrong_area" in {fault.code for fault in of_kind(StarterGiven, resolution.events)[0].faults}


def test_the_editor_draws_another_for_each_seed_but_only_in_edition_2():
    def taken(start, draw):
        asked = {"text": "Government: Republic", "edit": {"do": "starter", "draw": draw}}
        return RULESET.editor(seen_by("east", start), asked, WORDS)

    assert taken(START, "1")["text"] != taken(START, "2")["text"]
    assert taken(START, "1")["faults"] == []
    assert taken(opening(), "1")["text"] == sheet(design.spell_out(starter("republic", "east")))


def test_the_same_dice_draw_the_same_countries_for_ever():
    """A replay draws an absent player's country again. Another way of drawing needs a new house rule."""
    text = "".join(
        sheet(design.spell_out(starter_under(RULES, id_, "east", Dice("seed")))) for id_ in GOVERNMENTS
    )
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "f7a47c419fbce81d"
