"""What must hold in every turn, tried on seeded games of random sheets and on the bots' games."""

import random
from collections import Counter
from functools import cache

import pytest

from rules.core import simulate
from rules.core.case_file import read_case, starting_position, write_case
from rules.core.dice import Dice
from rules.core.events import Fate, Viewer, of_kind
from rules.core.play import play
from rules.diplomacy3.model import events as e
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.games import Game, army, nation, navy, troops
from tests.rules.diplomacy3.scribbler import scribble

SEEDS = range(8)
DICE = Dice("properties")


def crowded_world():
    def power(provinces, **more):
        capital, port = provinces.split()[0], provinces.split()[-1]
        armies = army(capital, troops(5, provinces), 2), army(port, 2)
        return nation(provinces, *armies, navies=navy(port, port, port), ammo=500, **more)

    return Game(
        "a-b-c-d-e-f-g-h-a b-g c-f d-i-e",
        {"north": "b c d west", "west": "a h south", "south": "f g i"},
        rules={"luck": 10, "dominance_from_turn": 999},
        red=power("a b", allows=["green"]),
        blue=power("c d", undeveloped=True),
        green=power("e f", allows=["red"]),
        white=power("h g"),
        grey=nation("i", army("i", 1), played=False),
    ).position


def random_turns(seed, count=20):
    rng, position = random.Random(seed), crowded_world()
    for _ in range(count):
        sent = {
            id_: scribble(RULESET.view(position, Viewer(id_)), rng)
            for id_ in RULESET.awaiting(position).factions
        }
        resolution = play(RULESET, position, sent, (), DICE)
        yield position, sent, resolution
        position = resolution.position


@cache
def turns(seed):
    return list(random_turns(seed))


@cache
def bot_turns():
    phases = simulate.bot_game(RULESET, simulate.bot_options(RULESET), seed=1, turns=10)
    return [(phase.before, phase.sent, phase.resolution) for phase in phases]


def money_by_events(position, events):
    money = Counter({id_: nation.treasury for id_, nation in position.factions.items()})
    for event in events:
        match event:
            case e.Spent():
                money[event.nation] -= sum(event.items.values())
            case e.Paid():
                money[event.payer] -= event.amount
                money[event.payee] += event.amount
            case e.Accounts():
                money[event.nation] += event.income - event.upkeep
            case e.Defeated():
                money[event.nation] -= event.treasury
    return money


def strength(position):
    strengths = Counter()
    for unit in position.armies:
        strengths[unit.owner, unit.kind] += unit.strength
    return strengths


def assert_accounted_for(before, resolution):
    assert RULESET.validate(resolution.position) == ()
    assert money_by_events(before, resolution.events) == money_by_events(resolution.position, ())
    expected = strength(before)
    for change in of_kind(e.StrengthChanged, resolution.events):
        expected[change.nation, change.kind] += change.change
    assert expected == strength(resolution.position)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_lira_and_strength_point_is_accounted_for_by_an_event(seed):
    for before, _, resolution in turns(seed):
        assert_accounted_for(before, resolution)


def test_the_same_holds_when_47_bots_play():
    for before, _, resolution in bot_turns():
        assert_accounted_for(before, resolution)


def shuffled(mapping, rng):
    return dict(rng.sample(list(mapping.items()), len(mapping)))


@pytest.mark.parametrize("seed", SEEDS)
def test_shuffling_nations_and_sheets_changes_nothing(seed):
    """D10"""
    rng = random.Random(seed)
    for before, sent, resolution in turns(seed):
        listed = {name: shuffled(getattr(before, name), rng) for name in ("factions", "provinces", "secrets")}
        assert play(RULESET, before.but(**listed), shuffled(sent, rng), (), DICE) == resolution


@pytest.mark.parametrize("seed", SEEDS)
def test_the_resolver_gives_a_verdict_on_exactly_the_orders_that_the_checker_accepted(seed):
    for before, sent, resolution in turns(seed):
        for id_, text in sent.items():
            judged = [v.order for v in of_kind(e.Verdict, resolution.events) if v.faction == id_ and v.order]
            assert tuple(judged) == RULESET.read(RULESET.view(before, Viewer(id_)), text).orders


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sheet_that_raises_no_doubt_is_not_refused_while_nobody_else_acts(seed):
    for before, sent, _ in turns(seed):
        id_, text = min(sent.items())
        view = RULESET.view(before, Viewer(id_))
        while doubted := [line.number for line in RULESET.read(view, text).lines if line.problems]:
            text = "\n".join(line for number, line in enumerate(text.split("\n"), 1) if number not in doubted)
        verdicts = of_kind(e.Verdict, play(RULESET, before, {id_: text}, (), DICE).events)
        assert [verdict for verdict in verdicts if verdict.fate is Fate.REFUSED] == []


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_a_position_goes_through_a_case_file_whole(seed):
    for before, _, _ in turns(seed)[3::8]:
        _, case = read_case(write_case(RULESET, before, "A game").encode(), lambda _: RULESET, before.board)
        assert starting_position(RULESET, case) == before


def test_the_random_games_reach_every_kind_of_battle_and_event():
    events = [event for seed in SEEDS for _, _, resolution in turns(seed) for event in resolution.events]
    assert {battle.stage for battle in of_kind(e.Battle, events)} == {
        "sea",
        "interception",
        "meeting",
        "province",
    }
    assert {e.Defeated, e.Settled, e.LoanMade, e.PermissionChanged} <= set(map(type, events))


def test_bots_fight_at_once_and_use_the_whole_game_without_a_refusal():
    """D11"""
    verdicts = [v for _, _, resolution in bot_turns() for v in of_kind(e.Verdict, resolution.events)]
    done = {type(verdict.order).__name__ for verdict in verdicts if verdict.fate is Fate.DONE}
    assert RULESET.battles(bot_turns()[1][2].events) > 0
    assert {
        "Build",
        "Train",
        "Borrow",
        "Lend",
        "Attack",
        "Transport",
        "Land",
        "NavyBombard",
        "Vassalize",
    } <= done
    assert sum(verdict.fate is Fate.REFUSED for verdict in verdicts) <= len(verdicts) / 200
