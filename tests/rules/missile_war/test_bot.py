from functools import partial

import pytest

from rules.core.bots import LEVELS, Brief, Treaty
from rules.core.dice import Dice
from rules.core.events import of_kind
from rules.core.simulate import bot_game, bot_options, summarise
from rules.missile_war.bot.planning import HARD
from rules.missile_war.model import design
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import StarterGiven
from rules.missile_war.orders.drafting import draft
from rules.missile_war.orders.starters import is_known, starter
from rules.missile_war.ruleset import RULESET
from tests.players.missile_war.scripts import SCRIPTS
from tests.rules.missile_war.countries import WORDS, at_war, opening, seen_by

PEACE = Treaty("non-aggression", ("west", "east"))


@pytest.mark.parametrize(("edition", "points"), [(1, 143), (2, 143), (2, 1000)])
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_designs_a_legal_country_of_its_own(level, edition, points):
    view, countries = seen_by("east", opening(edition, building_points=points)), []
    for seed in range(4):
        reading = RULESET.read(view, RULESET.bot_sheet(view, Dice(str(seed)), Brief(level)))
        assert (reading.advice, [line for line in reading.lines if line.problems]) == ((), [])
        countries.append(Country(design.assemble("east", reading.orders)))
    assert len({country.land for country in countries}) == 4
    assert not any(map(is_known, countries))


@pytest.mark.parametrize("plan", HARD, ids=lambda plan: plan.government)
def test_the_richest_plans_find_room(plan):
    rich = plan.but(islets=24, missiles=60, defences=60)
    drawn = draft(rich, "west", opening(building_points=1000).house_rules, Dice("seed"))
    assert len(Country(drawn).masses) > 10


@pytest.mark.parametrize("edition", [1, 2])
def test_a_hard_bot_beats_an_easy_one_without_a_refused_order(edition):
    easy = {"east": partial(RULESET.bot_sheet, brief=Brief("easy"))}
    phases = list(bot_game(RULESET, bot_options(RULESET, edition=edition), edition, turns=20, players=easy))
    summary = summarise(RULESET, iter(phases))
    assert (summary.winner, summary.refused) == ("west", 0)
    assert not of_kind(StarterGiven, phases[0].resolution.events)


def test_the_sniper_wins_against_a_fixed_starter_but_not_against_the_bot():
    def game(east):
        players = {"west": SCRIPTS["sniper"], "east": east}
        summary = summarise(
            RULESET, bot_game(RULESET, bot_options(RULESET, edition=1), 1, 20, players=players)
        )
        return summary.winner, summary.turns

    assert game(SCRIPTS["pacifist"])[0] == "west"
    assert game(RULESET.bot)[0] == "east"


def test_a_bot_signs_no_treaty_but_keeps_one_that_was_signed_for_it():
    view = seen_by("west", at_war(starter("republic", "west"), starter("republic", "west")))
    answer = RULESET.bots.answer(view, PEACE, Brief())
    assert (answer.signs, "only one can win" in WORDS.explain(answer.reason)) == (False, True)
    assert RULESET.bot(view, Dice("bot")).count("Fire") == 4
    assert RULESET.bot_sheet(view, Dice("bot"), Brief(treaties=(PEACE,))) == ""
