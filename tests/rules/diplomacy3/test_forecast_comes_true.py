"""When nobody else acts, the forecast is what happens."""

import random
import re
from collections import Counter
from decimal import Decimal

import pytest

from rules.core.document import Bullets, Figures, Fold, Table
from rules.core.events import Viewer, of_kind
from rules.core.play import play
from rules.diplomacy3.model import events as e
from rules.diplomacy3.model.establishment import first_secrets
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.games import Game, army, garrison, nation, navy, text_of, troops
from tests.rules.diplomacy3.scribbler import scribble
from tests.rules.diplomacy3.test_properties import DICE, turns

ODDS = re.compile(r"(\w+): ([\d,]+) against (?:.* or )?([\d,]+)(?: if unprepared|, if their fleets)")


def forecast(position, me, sheet):
    view = RULESET.view(position, Viewer(me))
    return RULESET.forecast(view, RULESET.read(view, sheet).orders, RULESET.words("en", position.board))


def first(kind, blocks):
    return next(block for block in blocks if isinstance(block, kind))


def lines(blocks):
    return [item for block in blocks if isinstance(block, Bullets) for item in block.items]


def alone(position, me, sheet):
    return play(RULESET, position, dict.fromkeys(position.factions, "") | {me: sheet}, (), DICE)


def without_surprises(position, me):
    """No luck, and no secret that differs from what the forecast says that it assumes."""
    own = position.secrets[me]
    own = own.but(land=own.land.but(morale=Decimal(100)), naval=own.naval.but(morale=Decimal(100)))
    secrets = {id_: first_secrets(its) for id_, its in position.factions.items()} | {me: own}
    return position.but(secrets=secrets, house_rules=position.house_rules.but(luck=0))


def battles_fought(events, me):
    powers = {reckoning.battle: reckoning.powers for reckoning in of_kind(e.Reckoning, events)}
    fought = {}
    for battle in of_kind(e.Battle, events):
        own = powers[battle.id][[me in side.nations for side in battle.sides].index(True)]
        fought[battle.places[0]] = round(own), round(sum(powers[battle.id]) - own)
    return fought


def battles_foretold(blocks):
    found = (ODDS.match(line.text) for line in lines(blocks))
    return {m[1].lower(): tuple(int(n.replace(",", "")) for n in m.groups()[1:]) for m in found if m}


def statecraft(view, rng):
    """The orders that a scribbled sheet seldom gets right."""
    own = [place for place, province in view.provinces.items() if province.owner == view.me]
    fallen = [f"vassalize {id_}" for id_, its in view.factions.items() if not its.alive]
    vassals = [f"release {id_}" for id_, its in view.factions.items() if its.suzerain == view.me]
    return rng.choice([f"cede {rng.choice(own)} to white", *fallen, *vassals])


def test_the_money_and_the_battles_of_random_sheets_come_true():
    rng, seen = random.Random(13), Counter()
    for start, _, _ in (turn for seed in range(4) for turn in turns(seed)):
        for me in RULESET.awaiting(start).awaited:
            position = without_surprises(RULESET.seat(start, "white", me == "white"), me)
            view = RULESET.view(position, Viewer(me))
            sheet = scribble(view, rng) + "\n" + statecraft(view, rng)
            blocks, real = forecast(position, me, sheet), alone(position, me, sheet)
            before, after = position.factions[me].treasury, real.position.factions[me].treasury
            assert dict(first(Figures, blocks).items)["After this turn"] == after, sheet
            assert before + sum(amount for _, amount in first(Table, blocks).rows) == after, sheet
            assert battles_foretold(blocks) == battles_fought(real.events, me), sheet
            seen.update(battle.stage for battle in of_kind(e.Battle, real.events))
            seen.update(change.how for change in of_kind(e.OwnerChanged, real.events))
            seen.update(settled.terms for settled in of_kind(e.Settled, real.events))
    assert all(seen[kind] for kind in ("province", "sea", "captured", "ceded", "vassal", "released")), seen


def victor():
    """Red earns 50 + 4 x 10, and half of its vassal's 50. It holds all that Blue had."""
    return Game(
        "a-b-x-y-z a-v",
        world={"founders": dict.fromkeys("xyz", "blue")},
        red=nation("a b x y z"),
        blue=nation("", capital="x", size=3, played=False, treasury=0, ammo=0),
        green=nation("v", suzerain="red", played=False),
    )


@pytest.mark.parametrize(
    ("sheet", "after"),
    [
        ("", 100 + 90 + 25),
        ("vassalize blue", 100 + 60 + 25 + 35),  # D9.2: half of 50 + 10 + 10
        ("vassalize blue keeping z", 100 + 70 + 25 + 30),
        ("restore blue with x for 20", 100 + 80 + 25 + 20),  # D9.1: the indemnity is collected at once
        ("release green", 100 + 90),
        ("cede b to green", 100 + 80 + 25),  # D2.3: it pays nobody this turn
    ],
)
def test_the_sheets_own_settlements_and_cessions_count(sheet, after):
    game = victor()
    assert f"After this turn | {after}\n" in game.forecast("red", sheet)
    game.play(red=sheet).expect(f"treasury.red={after}")


def test_what_needs_consent_is_forecast_both_without_it_and_with_it():
    """D2.3, D3.6"""
    game = Game("a-b-x-y", red=nation("a b", treasury=0), blue=nation("x"), green=nation("y"))
    sheet = "borrow 50 from blue at 10% for 3 turns\nbuild 2 infantry in a\ncede b to green"
    blocks = forecast(game.position, "red", sheet)
    assert dict(first(Figures, blocks).items)["After this turn"] == 60
    agreed = first(Fold, blocks)
    assert agreed.summary == "With the consent of Blue and Green: 75 L after this turn"  # 50 - 20 + 50 - 5
    assert "will be refused" in text_of(blocks[:-1])
    assert "will be refused" not in text_of(agreed.blocks)
    game.play(red=sheet, blue="lend 50 to red at 10% for 3 turns", green="accept red")
    game.expect("treasury.red=75")


def test_consent_repeats_only_the_attacks_that_it_changes():
    """D3.8, D5.7: the landing's fare needs the loan."""
    game = Game("a-x y", {"bay": "a y"}, red=nation("a", army("a", 1), treasury=0), blue=nation("x y"))

    def agreed(attack):
        sheet = f"borrow 9 from blue at 5% for 2 turns\n{attack}"
        return text_of(first(Fold, forecast(game.position, "red", sheet)).blocks)

    assert "Y: 150 against nobody" in agreed("army 1 land y from a")
    assert "Your attacks" not in agreed("army 1 attack x from a")


def test_a_released_vassals_ground_is_closed_to_the_same_sheet():
    """D2.2, D9.2"""
    red = nation("a b", army("a", 1), army("v", 1))
    game = Game("a-v-b", red=red, green=nation("v", suzerain="red"))
    blocks = forecast(game.position, "red", "release green\narmy 1 transport from a to b with hq")
    assert "army 1 transport from A to B with hq — would be refused." in text_of(blocks[:-1])
    assert "Your units may not stay in V, and will be moved to A." in text_of(blocks[:-1])
    assert "Fares | -12" in text_of(first(Fold, blocks).blocks)  # D5.6: 2 steps at 1 + 5


def test_a_cession_that_cuts_an_army_in_two_is_warned_of():
    """D4.4"""
    game = Game("a-b-c b-x", red=nation("a b c", army("a", troops(2, "a c"))), blue=nation("x", played=False))
    assert "cut off" not in game.forecast("red", "")
    assert "Troops of army 1 in C will be cut off" in game.forecast("red", "cede b to blue")


def test_an_undeveloped_nation_is_not_promised_a_victory_that_its_quality_loses():
    """D7.1: 4 cavalry at 80 x 2 x 0.6, against 2 infantry at 100 x 3 x 1.1 x 1.05."""
    blue = nation("x", army("x", 2), experience={"land": 10})
    game = Game("a-x", red=nation("a", army("a", cavalry=4), undeveloped=True), blue=blue)
    odds = lines(forecast(game.position, "red", "army 1 attack x from a"))[0]
    assert odds.text.startswith("X: 384 against 693 to 693")
    assert odds.tone == "bad"
    game.play(red="army 1 attack x from a", blue="army 1 defend x against a")
    game.expect("battle.x.attack=384 battle.x.defence=693 owner.x=blue")


def test_the_defenders_quality_garrisons_and_ammunition_count():
    """D4.2, D6.2, D7.1: 2 x 100 x 3 and 100 in garrison, at quality 0.6 and on 24 of 48 ammunition."""
    blue = nation("x y", army("x", 2), garrisons=[garrison(1, "x")], undeveloped=True, ammo=24)
    game = Game("a-x-y", red=nation("a", army("a", 2)), blue=blue)
    told = game.forecast("red", "army 1 attack x from a")
    assert "X: 400 against 105 to 210, depending on their orders, or 45 if unprepared." in told


def test_a_sea_battle_is_forecast():
    """D8.2: 2 x 100 x 1.25, against 100 x 1.1 x 1.05."""
    red, blue = nation("a", navies=navy("a", "a", "a")), nation("x", navies=navy("x", "bay"))
    game = Game("a x", {"bay": "a x"}, red=red, blue=blue)
    assert "Bay: 250 against 116, if their fleets stay" in game.forecast("red", "navy 1 attack bay")


def test_hidden_figures_change_nothing_in_a_forecast():
    """D1.5"""

    def told(own_morale, their_secret):
        red = nation("a", army("a", 3), morale={"land": own_morale})
        blue = nation("x", army("x", 2), experience={"land": their_secret}, morale={"land": their_secret})
        return Game("a-x", red=red, blue=blue).forecast("red", "army 1 attack x from a")

    assert told(111, 55) == told(129, 99)
    assert "X: 720 against" in told(111, 55)  # 600 at the middle of high morale
