"""Random clicks and acts on a crowded map: whatever is offered is accepted, and the books balance."""

from datetime import timedelta
from random import Random

import pytest

from rules.core.dice import Dice
from rules.core.events import GM, Viewer
from rules.core.phase import Act
from rules.core.play import play
from rules.core.words import LANGUAGES
from rules.lotw.model import land, money
from rules.lotw.ruleset import RULESET
from tests.rules.lotw.games import NOON, position

CROWDED = """
map:
  borders: {1: [2, 3, 9], 2: [3, 4, 10], 3: [4, 5], 4: [5, 6], 5: [6, 7, 9], 6: [7, 8, 10], 7: [8, 9], 8: [1]}
  seas: {west: [1, 4, 6, east], east: [3, 8]}
rebel: [9]
factions:
  julii: {provinces: [1, 5], allows: [scipii, gaul]}
  scipii: {provinces: [2, 6], allows: [julii]}
  gaul: {provinces: [3, 7], allows: [egypt]}
  egypt: {provinces: [4, 8], allows: [gaul]}
  spain: {provinces: [10], played: false}
"""


def clicked_sheet(view, words, random):
    lines = []
    for _ in range(5):
        orders, tokens = RULESET.read(view, "\n".join(lines)).orders, []
        assert len(orders) == len(lines)
        while not (menu := RULESET.choices(view, orders, tokens, words)).line:
            if menu.amount:
                tokens.append(str(random.randint(menu.amount.low, menu.amount.initial)))
            else:
                weights = [10 if option.place else 1 for option in menu.options]
                tokens.append(random.choices(menu.options, weights)[0].token)
        lines.append(menu.line)
    assert RULESET.forecast(view, orders, words)
    return "\n".join(lines)


def filled(field, random):
    if field.type == "integer":
        return random.randint(field.low, field.high)
    chosen = random.choice(list(field.options) or [None])
    return [chosen] if field.type == "several" else chosen


def some_acts(world, words, random):
    acts = []
    for minute in range(40):
        matters = RULESET.matters.pending(world, acts, NOON).matters
        assert all(words.explain(matter.title) and words.explain(matter.status) for matter in matters)
        if not matters:
            break
        matter = random.choice([matter for matter in matters if not matter.settled] * 5 + list(matters))
        viewer = random.choice([GM, *map(Viewer, matter.factions * 2)])
        if forms := RULESET.matters.page(world, acts, matter.id, viewer, words).forms:
            form = random.choice(forms)
            values = {field.name: filled(field, random) for field in form.fields}
            act = Act(form.kind, matter.id, NOON + timedelta(minutes=minute), viewer.faction, values)
            RULESET.matters.check(world, acts, act)
            acts.append(act)
    return acts


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_offered_is_accepted_and_every_total_is_restored(seed):
    """L4.1."""
    random, dice, world = Random(seed), Dice(str(seed)), position(CROWDED)
    words = RULESET.words(LANGUAGES[seed % 3], world.board)
    for _ in range(5):
        sheets = {
            id_: clicked_sheet(RULESET.view(world, Viewer(id_)), words, random) for id_ in land.played(world)
        }
        first = play(RULESET, world, sheets, (), dice)
        second = RULESET.resolve(first.position, {}, some_acts(first.position, words, random), dice)
        world = second.position
        for phase in (first, second):
            assert RULESET.validate(phase.position) == ()
            assert RULESET.report(phase.events, RULESET.view(phase.position, GM), words).title
        for id_ in land.played(world):
            assert sum(money.of(world, id_).values()) == land.allowance(id_) * len(
                land.provinces_of(world, id_)
            )
        if second.outcome:
            break
