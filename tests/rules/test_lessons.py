"""A newcomer who follows the lessons gives legal orders, is moved on by each, and comes to no harm."""

import msgspec
import pytest

from rules import registry
from rules.core import house_rules
from rules.core.bots import Brief
from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.phase import Options
from rules.core.play import play, read_sheet
from rules.core.words import LANGUAGES


def follow(ruleset, view, language):
    """The sheet that “Do it for me” writes, and the lessons that it took."""
    words, text, taken = ruleset.words(language, ruleset.assume(view).board), "", []

    def lessons():
        reading = read_sheet(ruleset, view, text)
        assert not any(line.problems for line in reading.lines), text
        return ruleset.tutorial.lessons(view, reading.orders, words)

    while lesson := next((each for each in lessons() if each.orders and not each.done), None):
        assert lesson.id not in taken, f"{lesson.id} is not done by its own orders"
        taken.append(lesson.id)
        text += "".join(f"{ruleset.write(order, words)}\n" for order in lesson.orders)
    return text, taken


def course(id_, seed, turns):
    """Each of the first turns: the position before it, and the lessons that the newcomer took in it."""
    ruleset, dice = registry.get(id_), Dice(str(seed))
    tutorial, board = ruleset.tutorial, ruleset.board_of(ruleset.newest.map_version)
    rules = msgspec.to_builtins(ruleset.newest.house_rules) | ruleset.bot_house_rules
    seats = tutorial.seats or ruleset.seats_on(board)
    position = ruleset.setup(Options(board, house_rules.parse(ruleset.house_rules_type, rules), seats), dice)
    me, taught = seats[0], []
    while len(taught) < turns:
        views = {each: ruleset.view(position, Viewer(each)) for each in ruleset.awaiting(position).factions}
        sheets = {each: ruleset.bot_sheet(view, dice, Brief("easy")) for each, view in views.items()}
        if me in views and position.turn:
            sheets[me], taken = follow(ruleset, views[me], LANGUAGES[(seed + position.turn) % len(LANGUAGES)])
            taught.append((position, taken))
        elif me in views and tutorial.set_up:
            words = ruleset.words("en", board)
            sheets[me] = "\n".join(ruleset.write(order, words) for order in tutorial.set_up(views[me]))
        position = play(ruleset, position, sheets, (), dice).position
    return me, taught


def land(position, faction):
    return {place for place, province in position.provinces.items() if province.owner == faction}


@pytest.mark.parametrize("seed", range(3))
def test_diplomacy_teaches_an_attack_that_wins_a_defence_and_building(seed):
    me, ((first, one), (second, two), (_third, three), (fourth, four)) = course("diplomacy3", seed, 4)
    assert one == ["attack", "defend", "build"]
    assert len(land(second, me) - land(first, me)) == 1
    assert two[:2] == ["ammo", "attach"]
    assert three
    assert not four
    assert land(first, me) < land(fourth, me)


@pytest.mark.parametrize("seed", range(3))
def test_lord_of_the_world_teaches_an_attack_a_guard_and_a_counterattack(seed):
    _me, ((_first, one), (_second, two), _third, (_fourth, four)) = course("lotw", seed, 4)
    assert one == ["attack", "guard", "counterattack"]
    assert two
    assert not four


def test_missile_war_aims_a_first_missile():
    _me, ((_first, one),) = course("missile_war", 0, 1)
    assert one == ["aim"]


def test_lord_of_the_world_asks_for_a_second_side_only_if_one_is_left():
    ruleset, (me, ((position, _taken),)) = registry.get("lotw"), course("lotw", 0, 1)
    view, words = ruleset.view(position, Viewer(me)), ruleset.words("en", position.board)

    def attack(*moves):
        orders = read_sheet(ruleset, view, "\n".join(ruleset.write(move, words) for move in moves)).orders
        return ruleset.tutorial.lessons(view, orders, words)[0]

    first, second = attack().orders
    assert attack(first.but(amount=first.amount - 1000)).orders == (second,)
    assert attack(first.but(amount=4000), second.but(amount=4000)).done
