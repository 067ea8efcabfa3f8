import pytest

from rules.core.dice import ScriptedDice
from rules.core.events import GUEST, Viewer, known_to
from rules.lotw.ruleset import RULESET
from tests.rules.lotw.games import LINE, Turn, position, text_of, view

WORDS = RULESET.words("en")


def report(turn, resolution, viewer=GUEST):
    events = known_to(viewer, resolution.events)
    return RULESET.report(events, RULESET.view(resolution.position, viewer), turn.words)


def test_the_first_report_lists_the_battles_and_keeps_a_bad_line_private():
    turn = Turn(julii="from 2 to 3 6000 attack\nfrom 2 to Atlantis 5")
    public = report(turn, turn.manoeuvres)
    assert public.title == "The Julii march on province 3"
    assert "from 2 to 3 6000 attack – Carried out." in text_of(public.blocks)
    assert "from 2 to Atlantis 5" not in text_of(public.blocks)
    assert "from 2 to Atlantis 5 – Refused." in text_of(report(turn, turn.manoeuvres, Viewer("julii")).blocks)


def test_the_second_report_shows_the_dice_and_each_balance_with_its_arithmetic():
    """L3.6, L4.1, L4.2."""
    turn = Turn(julii="from 2 to 3 6500 attack")
    article = report(turn, turn.resolve(ScriptedDice("", [9000])))
    text = text_of(article.blocks)
    assert article.title == "The Julii take province 3"
    assert "Gaul: power 13,000. By its square the chance is 80%: from 1 to 8,000." in text
    assert "The die of 10,000 shows 9,000." in text
    assert "at most 90% of their own 6,500: 5,850." in text
    assert "The land pays 3 × 10,000 = 30,000. Left after the battles: 14,150." in text
    assert "The difference is 5,850. Spread evenly: 2 × 2,500. The remainder, 850, falls to 1." in text


def test_the_map_shows_spent_money_walls_plague_countdowns_and_battles():
    case = (
        "{map: lotw, played: [julii, gaul, senate], unrest: [6], pacifying: {98: {faction: julii, turns: 1}}}"
    )
    moves = "from 5 to 4 6500\nfrom 8 to Tyrrhenian Sea 500\nfrom 6 to 98 all"
    turn = Turn(case, julii=moves, senate="plague")
    scene = RULESET.scene(RULESET.view(turn.position, GUEST), WORDS)
    counters = {(c.place, c.text, c.faded) for c in scene.counters if c.faction == "julii"}
    assert counters >= {("5", "3.5k", False), ("4", "6.5k", True), ("tyrrhenian-sea", "500", True)}
    assert {(mark.place, mark.shape, mark.text) for mark in scene.marks} >= {
        ("8", "walls", ""),
        ("2", "plague", ""),
        ("98", "rebel", ""),
        ("98", "countdown", "2"),
        ("6", "countdown", "1"),
        ("4", "battle", ""),
    }
    assert [arrow.kind for arrow in RULESET.trace(turn.manoeuvres.events, WORDS).arrows] == [
        "attack",
        "transport",
        "move",
    ]


def lines(reader, orders=(), tokens=()):
    menu = RULESET.choices(reader, orders, tokens, RULESET.words("en", reader.world.board))
    assert menu.line or menu.options or menu.amount
    if menu.line:
        yield menu.line
    for token in [str(menu.amount.high)] if menu.amount else [option.token for option in menu.options]:
        yield from lines(reader, orders, (*tokens, token))


def test_every_kind_of_order_can_be_clicked_and_none_is_refused():
    case = LINE.replace("3: [4]}", "3: [4]}, seas: {west: [1, 4, 5]}").replace(
        "[1, 2]}", "[1, 2], allows: [gaul]}"
    )
    kinds = set()
    for reader in (view(case=case), view(case=f"turn: 0{case}")):
        for line in lines(reader):
            [order] = RULESET.read(reader, line).orders
            kinds.add(type(order))
    assert kinds == {type(order) for order in RULESET.examples}


def test_a_click_offers_only_the_fresh_money_left_and_suggests_keeping_the_garrison():
    julii = view()
    menu = RULESET.choices(julii, RULESET.read(julii, "from 5 to 7 4000").orders, ["army:5", "4"], WORDS)
    assert (menu.amount.high, menu.amount.initial) == (6000, 3000)
    assert RULESET.choices(julii, (), ["army:5", "4", "3000"], WORDS).line == "from 5 to 4 3000 attack"
    assert RULESET.choices(julii, (), ["army:5", "4", "10001"], WORDS).line == ""


@pytest.mark.parametrize("faction", ["julii", "egypt"])
def test_an_overview_lists_the_land_of_any_faction(faction):
    text = text_of(RULESET.overview(RULESET.view(position(), GUEST), faction, WORDS))
    assert f"Provinces 5 Money {50_000 if faction == 'julii' else 0}" in text
    assert text.count("Large stone walls") == 1


def test_a_meeting_battle_leads_the_news_and_each_province_has_one_mark():
    """L3.2: which of the two battles behind it is fought depends on its result."""
    turn = Turn(julii="from 2 to 3 1000 attack", gaul="from 3 to 2 500 attack")
    assert report(turn, turn.manoeuvres).title == "The Julii and Gaul meet head on"
    standing = RULESET.scene(RULESET.view(turn.position, GUEST), turn.words)
    for scene in (standing, RULESET.trace(turn.manoeuvres.events, turn.words)):
        assert sorted(mark.place for mark in scene.marks if mark.shape == "battle") == ["2", "3"]


def test_the_question_of_an_amount_names_the_move_and_the_fresh_money():
    menu = RULESET.choices(view(), (), ("army:5", "7"), WORDS)
    assert menu.prompt == "5 Liguria → 7 Insubria: how much of 10,000?"
