"""What a player may count on in a bot."""

import pytest

from rules.core.bots import LEVELS, Brief, Treaty
from rules.core.dice import Dice
from rules.core.events import Fate, Viewer, of_kind
from rules.core.simulate import bot_game, bot_options
from rules.diplomacy3.bot import campaign, navy, treasury
from rules.diplomacy3.bot.survey import Survey
from rules.diplomacy3.model.events import Verdict
from rules.diplomacy3.ruleset import RULESET
from tests.players import scripts
from tests.rules.diplomacy3 import games
from tests.rules.diplomacy3.games import Game, army, garrison, nation

SECOND = dict(RULESET.edition(2).house_rules)
PACT = Treaty("non-aggression", ("red", "blue"))


def sheet(game, seed=0, **brief):
    return RULESET.bot_sheet(game.view("red"), Dice(str(seed)), Brief(**brief))


def neighbours(red=None, blue=None, turn=9, **more):
    """Red's army is next to Blue's empty y. Green's capital is the nearest to Red's."""
    return Game(
        "g-a-b-y-x",
        rules=SECOND,
        turn=turn,
        red=nation("a b", army("b", 6), **red or {}),
        blue=nation(**{"provinces": "x y", **(blue or {})}),
        green=nation("g"),
        **more,
    )


def test_a_hard_bot_invades_but_not_a_partner_nor_a_nation_that_it_allows():
    assert "attack y" in sheet(neighbours())
    assert "attack y" not in sheet(neighbours(), treaties=(PACT,))
    assert "attack y" not in sheet(neighbours({"allows": ["blue"]}, {"allows": ["red"]}))


def test_an_easy_bot_attacks_only_a_player_who_has_wronged_it():
    assert "attack y" not in sheet(neighbours(), level="easy")
    assert "attack y" in sheet(neighbours(world={"founders": {"y": "red"}}), level="easy")


def test_it_spares_a_partners_vassal_and_a_partners_ships():
    game = Game(
        "a-y x g",
        {"bay": "a x g"},
        rules=SECOND,
        turn=9,
        red=nation("a", army("a", 9), navies=games.navy("a", "a")),
        blue=nation("x"),
        green=nation("g", army("g", 50)),
        white=nation("y", played=False, suzerain="blue"),
    )
    text = sheet(game, treaties=(PACT,))
    assert "attack y" not in text
    assert "navy 1 attack bay against green" in text.splitlines()


@pytest.mark.parametrize(
    ("other", "changes", "reason"),
    [
        ("blue", {}, "bot_signs"),
        ("green", {}, "bot_has_rival"),
        ("blue", {"world": {"founders": {"y": "red"}}}, "bot_wronged"),
        ("blue", {"blue": {"honours": {"vassals": ["green"] * 4}}}, "bot_fears_leader"),  # 102 of 200
        ("blue", {"red": {"suzerain": "green"}}, "bot_is_vassal"),
    ],
)
def test_it_answers_a_treaty_with_a_reason(other, changes, reason):
    game = neighbours(**changes)
    answer = RULESET.bots.answer(game.view("red"), Treaty("defensive", ("red", other)), Brief())
    assert (answer.signs, answer.reason.code) == (reason == "bot_signs", reason)
    assert "{" not in game.words.explain(answer.reason)


def test_it_answers_an_offer_of_passage_by_the_same_rule():
    offer = {"allows": ["red"]}
    assert "allow blue" in sheet(neighbours(blue=offer))
    assert "attack y" not in sheet(neighbours(blue=offer))
    assert "allow blue" not in sheet(neighbours(blue=offer, world={"founders": {"y": "red"}}))


def test_it_closes_its_ground_a_turn_before_it_attacks_unless_a_treaty_forbids():
    game = neighbours({"allows": ["blue"]})
    assert "forbid blue" not in sheet(game, treaties=(PACT,))
    assert "forbid blue" in sheet(game)
    assert "attack y" not in sheet(game)


@pytest.mark.parametrize("level", LEVELS)
def test_it_holds_its_capital_though_there_is_a_prize_next_door(level):
    red, blue = nation("a", army("a", 6)), nation("x", army("x", 8))
    game = Game("x-a-m", rules=SECOND, red=red, blue=blue, white=nation("m", played=False))
    game.play(red=sheet(game, level=level), blue="army 1 attack a from x").expect(
        "owner.a=red"
    )  # 1600 : 1800


def test_it_leaves_a_garrison_when_its_army_marches_out():
    game = Game(
        "a-m", rules=SECOND, red=nation("a", army("a", 12), treasury=0), white=nation("m", played=False)
    )
    game.play(red=sheet(game)).expect("owner.m=red corps.red.garrison.infantry.a=3")


@pytest.mark.parametrize(("corps", "attacks"), [(2, False), (3, True)])
def test_it_sends_no_force_that_is_too_small_to_take_a_capital(corps, attacks):
    red = nation("a b", army("b", corps), garrisons=[garrison(3, "a")])
    game = Game("a-b-m", rules=SECOND, red=red, white=nation("m", played=False))
    assert ("attack m" in sheet(game)) is attacks


def test_two_bots_agree_on_a_loan_without_a_word():
    game = neighbours({"allows": ["blue"], "treasury": 400}, {"allows": ["red"], "treasury": 10})
    game.play(red=sheet(game), blue=RULESET.bot(game.view("blue"), Dice("0"))).expect("debt.blue.red=50")


def test_other_dice_give_other_openings_and_the_same_dice_the_same():
    start = RULESET.setup(bot_options(RULESET, 10), Dice("0")).but(turn=1)
    view = RULESET.view(start, Viewer("germany"))
    sheets = [RULESET.bot(view, Dice(str(seed))) for seed in (0, 1, 2, 3, 0)]
    assert len(set(sheets)) == 4


@pytest.mark.parametrize(("edition", "level"), [(1, "hard"), (2, "easy")])
def test_no_order_of_a_bots_is_refused_among_scripted_players(edition, level):
    options = bot_options(RULESET, 10, edition)
    scripted = dict(zip(options.played[2:], scripts("diplomacy3").values(), strict=True))
    bots = dict.fromkeys(options.played[:2], lambda view, dice: RULESET.bot_sheet(view, dice, Brief(level)))
    phases = bot_game(RULESET, options, seed=1, turns=3, players=scripted | bots)
    verdicts = [verdict for phase in phases for verdict in of_kind(Verdict, phase.resolution.events)]
    assert {v.faction for v in verdicts if v.fate is Fate.DONE} >= set(options.played)
    assert [v for v in verdicts if v.faction in bots and v.fate is Fate.REFUSED] == []


def test_the_first_releases_parts_can_be_called_as_before():
    survey = Survey(neighbours({"garrisons": [garrison(9, "a")]}).view("red"), Dice("0"))
    war = campaign.Campaign(survey)
    orders = [
        *campaign.deployment(survey),
        *treasury.attachments(survey),
        *navy.orders(survey, war.beaches),
        *treasury.reinforcements(survey, war.stations),
        *treasury.purchases(survey, war.resting, war.fares),
    ]
    assert {"Deploy", "GarrisonMove", "Build"} <= {type(order).__name__ for order in orders}
