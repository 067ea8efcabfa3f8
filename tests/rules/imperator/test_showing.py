from rules.core.document import Figures, Fold
from rules.core.events import GM, GUEST, Viewer
from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import game, hand


def test_the_report_leads_with_the_newest_throw():
    play = game({"peru": 9}, {"brazil": 1, "sahara": 4})
    play.send("attack Brazil from Peru\nattack Sahara from Brazil", dice=[6, 6, 6, 1, 5, 3, 4, 6, 1, 4])
    report = play.report()
    assert report.title == "Red takes Brazil"
    assert report.blocks[0] == Figures(
        (
            ("Attack: Brazil", "5 · 4 · 3"),
            ("Defence: Sahara", "6 · 4 · 1"),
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
    """I4.2, I5.1, H11: not even a card whose country gains armies gives its letter away."""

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
