import re

from rules.core.document import Figures, Fold
from rules.core.events import GM, GUEST, Viewer
from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import BOARD, dealt, game, hand


def test_the_report_leads_with_the_newest_throw():
    play = game({"peru": 9}, {"brazil": 1, "sahara": 4})
    play.send("attack Brazil from Peru\nattack Sahara from Brazil", dice=[6, 6, 6, 1, 5, 3, 4, 6, 1, 4])
    report = play.report()
    assert report.title == "Red takes Brazil"
    assert report.blocks[0] == Figures(
        (
            ("Brazil throws", "5 · 4 · 3"),
            ("Sahara throws", "6 · 4 · 1"),
            ("Losses in the last throw", "1 : 1"),
        )
    )
    assert [block.place for block in report.blocks if isinstance(block, Fold)] == ["sahara", "brazil"]
    arrows = RULESET.trace(play.last.events, play.words).arrows
    assert [(arrow.path, arrow.failed) for arrow in arrows] == [
        (("peru", "brazil"), False),
        (("brazil", "sahara"), True),
    ]


def test_a_player_s_report_gives_each_order_its_verdict():
    play = game({"peru": 2}, {"brazil": 1}).phase({"red": "attack Brazil from Peru\nsing"}, [1, 6])
    text = play.text(play.report(Viewer("red")).blocks)
    assert "attack Brazil from Peru — Brazil holds out." in text
    assert "sing — This is not an order." in text


def test_hands_and_missions_reach_nobody_else():
    """I4.2, I5.1: not even a card whose country gains armies gives its letter away."""

    def seen(viewer, cards, mission, letter):
        rest = {"go": {"player": "red", "conquests": 1}}
        play = game({"peru": 1}, {"brazil": 1}, red_cards=hand(cards), red_mission=mission, rest=rest)
        play.phase({"red": "trade PPP\ntake reinforcements"}, [9, letter])
        assert play.fact("armies.peru") == 3
        return play.all_seen_by(viewer)

    one, other = ("AA", {"destroy": "blue"}, 1), ("JP", {"countries": 18}, 40)
    for viewer in (GUEST, Viewer("blue")):
        assert seen(viewer, *one) == seen(viewer, *other)
    for viewer in (GM, Viewer("red")):
        assert all(secret in seen(viewer, *one) for secret in ("Destroy Blue", "A (Alaska)", "A (Peru)"))


def test_an_order_that_the_dice_made_illegal_heads_its_author_s_report():
    """I3.1: Brazil holds with a 6 against a 1, so nothing can move there."""
    sheet = "attack Brazil from Peru\nmove 1 from Brazil to Peru"
    play = game({"peru": 2}, {"brazil": 1}).phase({"red": sheet}, [1, 6])
    assert "Brazil is not yours." in play.text(play.report(Viewer("red")).blocks[:1])
    assert "not yours" not in play.text(play.report().blocks)


def test_the_first_report_opens_with_the_mission_and_tells_each_placing_once():
    """I1.3: of 52 armies, 21 stand already and 31 are placed."""
    play = dealt(2)
    player = play.awaited
    country = BOARD.places[next(option.place for option in play.menu().options if option.place)].names["en"]
    blocks = play.phase({player: f"place 1 in {country}\nplace 2 in {country}"}).report(Viewer(player)).blocks
    assert play.text(blocks[:1]).strip().startswith("Secret mission")
    placings = re.findall(r"places armies: (.*)", play.text(blocks))
    assert [sum(map(int, re.findall(r"\+(\d+)", line))) for line in placings] == [31, 31]
    assert f"{country} +3" in "".join(placings)


def test_no_attack_is_suggested_once_armies_have_moved():
    """I1.4"""
    play = game({"peru": 3, "argentina": 1}, {"brazil": 1}).send("move 1 from Peru to Argentina")
    assert play.menu().prompt == "Pick a country to move from"


def test_a_player_s_countries_show_their_figures_first():
    play = game({"peru": 3}, {"brazil": 1}, rules={"energy": True})
    assert RULESET.overview(play.view(), "red", play.words)[-1].rows[0][1:] == (3, 10, "South America")
