from rules.core.document import Figures
from rules.core.events import GM, GUEST, Viewer
from rules.imperial.ruleset import RULESET
from tests.rules.imperial.games import closed, game


def test_the_board_shows_who_holds_which_bonds_and_controls_which_nation():
    play = game("france 3", bonds="blue france 6, red france 1, red france 2")
    (table,) = RULESET.ledgers["bonds"][1](RULESET.view(play.position, GUEST), play.words)
    nation, controller, *piles = table.rows[2]
    assert table.columns == ("Nation", "Controller", "Red", "Blue", "Bank")
    assert (nation.id, controller.id, piles) == ("france", "red", ["1 · 2", "6", "4 · 5"])


def test_a_battle_leads_the_report_with_its_dice():
    play = game("italy 3", bonds="red france 1", france={"armies": {"paris": 2}})
    orders = RULESET.read(play.view(), "play Italy 3, move Paris to London").orders
    assert [arrow.kind for arrow in RULESET.plan(play.view(), orders, play.words).arrows] == ["attack"]
    report = play.send("play Italy 3, move Paris to London", dice=[1, 2, 6]).report()
    assert report.title == "London: Britain wins, France loses"
    assert Figures((("France", "1 + 2 = 3"), ("Britain", "6"))) in report.blocks[:2]
    assert [arrow.failed for arrow in RULESET.trace(play.last.events, play.words).arrows] == [True]


def test_the_report_of_a_round_has_its_books():
    tables = {getattr(block, "id", ""): block for block in closed(bonds="red france 1").report().blocks}
    assert [row[1:] for row in tables["dividends"].rows] == [(4, 0), (1, 0)]
    assert tables["production"].rows[0][1:] == (0, 3, 0, 8)


def test_the_forecast_gives_the_next_dividends_after_the_order():
    """France would hold 5 + 4 in tax + 3 for a region, pay half, and reward Red with 1."""
    play = game("france 1", bonds="red france 4")
    orders = RULESET.read(play.view(), "play France 1, tax").orders
    assert RULESET.forecast(play.view(), orders, play.words)[0].items[1] == ("After the next dividends", 7)


def test_a_hand_reaches_nobody_else():
    """M1.2: a hand is secret."""

    def seen(viewer, red, blue):
        return game(f"italy 1, {red}", blue).send("play Italy 1").all_seen_by(viewer)

    assert seen(GUEST, "france 6", "russia 2") == seen(GUEST, "russia 2", "france 6")
    assert "France 6" not in seen(Viewer("blue"), "france 6", "russia 2")
    assert all("France 6" in seen(viewer, "france 6", "russia 2") for viewer in (Viewer("red"), GM))


def test_nobody_leads_while_wealth_is_equal():
    """M3.5: Red's bond would break the tie only in the final count."""
    play = game("france 1", "italy 1", bonds="red france 4", wealth=(2, 2)).send("play France 1")
    assert play.report().title == "Red and Blue are level at 2 million"


def test_a_click_on_a_capital_lays_its_nation_s_card():
    """M1.2"""
    play = game("france 2, italy 5", turn=0)
    by_place = {option.place: option.token for option in play.menu().options}
    assert play.menu(by_place["rome"]).line == "lay Italy 5"
