"""What the click menu says beside its options: drafts, orders to change, questions and reasons."""

import random

import pytest

from rules import registry
from rules.core.phase import Ending
from tests.rules.imperator import games as imperator
from tests.rules.imperial import games as imperial
from tests.rules.test_contract import sample, writers


def walks(ruleset, view, chance, times=4):
    """The menus on random ways to an order."""
    words = ruleset.words("en")
    for _ in range(times):
        tokens, menus = [], [ruleset.choices(view, (), [], words)]
        while (menu := menus[-1]).options or menu.amount:
            tokens.append(str(menu.amount.initial) if menu.amount else chance.choice(menu.options).token)
            menus.append(ruleset.choices(view, (), tokens, words))
        yield menus


def tables(ruleset_id, at_once=False):
    ruleset = registry.get(ruleset_id)
    for phase in sample(ruleset_id):
        awaiting = ruleset.awaiting(phase.before)
        if not awaiting.editor and (awaiting.ending is Ending.SUBMISSION) == at_once:
            yield from ((ruleset, view) for _, view in writers(ruleset, phase))


@pytest.mark.parametrize("ruleset_id", ["diplomacy3", "lotw"])
def test_a_draft_is_an_order_that_stands(ruleset_id):
    chance, drafts = random.Random(1), 0
    for ruleset, view in tables(ruleset_id):
        for draft in (menu.draft for menus in walks(ruleset, view, chance) for menu in menus if menu.draft):
            assert len(ruleset.read(view, draft).orders) == 1, draft
            drafts += 1
    assert drafts


@pytest.mark.parametrize("ruleset_id", registry.IDS)
def test_an_order_that_is_offered_for_change_can_be_begun_again(ruleset_id):
    chance, offers = random.Random(2), 0
    for ruleset, view in tables(ruleset_id):
        words = ruleset.words("en")
        for menus in walks(ruleset, view, chance):
            assert not any(menu.confirm for menu in menus)  # a sheet can be rewritten
            for given in ruleset.choices(view, ruleset.read(view, menus[-1].line).orders, [], words).given:
                again = ruleset.choices(view, (), [given.token] if given.token else [], words)
                assert given.order == 0
                assert again.options or again.amount, given
                offers += 1
    assert offers


@pytest.mark.parametrize("ruleset_id", registry.IDS)
def test_a_first_menu_has_a_reason_for_a_click_that_it_does_not_take(ruleset_id):
    both = [*tables(ruleset_id), *tables(ruleset_id, at_once=True)]
    menus = [ruleset.choices(view, (), [], ruleset.words("en")) for ruleset, view in both]
    assert {bool(menu.elsewhere) for menu in menus if menu.options} == {True}


def test_a_missile_can_be_changed_when_all_are_aimed():
    """W5.1"""
    ruleset, view = next(tables("missile_war"))
    words = ruleset.words("en")
    cell = ruleset.choices(view, (), [], words).options[0].place
    menu = ruleset.choices(view, ruleset.read(view, f"Fire {cell}\n" * 99).orders, [], words)
    assert (menu.prompt, menu.options) == ("No missile is left to aim this turn.", ())
    assert {given.place for given in menu.given} == {cell}


PACT = {"parties": ["blue", "red"], "continents": ["africa", "south-america"]}


def test_imperator_asks_before_a_pact_is_broken_and_says_that_it_bars_an_attack():
    """I2.5"""
    play = imperator.game({"brazil": 5, "peru": 1}, imperator.holding("africa"), rest={"pacts": [PACT]})
    menu = play.menu("pact 0")
    assert menu.line.startswith("break pact")
    assert "next two turns" in menu.confirm
    assert set(play.menu("in brazil").barred.values()) == {"Your pact with Blue covers this border."}
    assert play.menu().barred == {"peru": "Peru has too few armies: one must stay."}


def test_imperator_asks_before_the_battle_is_given_up_but_not_at_the_end_of_the_placement():
    """I1.4"""
    play = imperator.game({"peru": 5}, {"brazil": 2})
    assert "attack and move no more" in play.menu("reinforce").confirm
    play.send("take reinforcements")
    assert play.menu("rest").confirm
    play.send("place the rest")
    assert (play.menu("end").line, play.menu("end").confirm) == ("end turn", "")


def test_imperial_asks_unless_a_card_was_chosen_for_the_action():
    assert imperial.game("france 1", "italy 1", rest={"stage": "investing"}).menu("pass").confirm
    menu = imperial.game("france 1", "italy 1").menu("pass", "france 1")
    assert (menu.line, menu.confirm) == ("play France 1, pass", "")
