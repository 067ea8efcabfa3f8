from rules.core.events import GM, GUEST, Viewer, known_to, of_kind
from rules.diplomacy3.model.events import Battle
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.games import Game, army, nation, text_of


def war(experience=37, morale=123):
    red = nation("a", army("a", 3), experience={"land": experience}, morale={"land": morale})
    game = Game("a-x-y", red=red, blue=nation("y x", army("x", 1)))
    sheet = "army 1 attack x from a\ntrain land 2\nbuild 1 hq in a\nxyzzy"
    return game.play(red=sheet, blue="army 1 defend x against a")


def read_by(game, viewer):
    return text_of(game.report(viewer).blocks)


def test_the_public_reads_a_battles_arithmetic_before_the_hidden_factors():
    """D1.5"""
    report = read_by(war(), GUEST)
    assert "Red, infantry of army 1 (A), attacking: 300 × 2 = 600" in report
    assert "From A: 600 attacks, and 300 is held." in report
    assert "army 1 attack X from A — X was taken." in report


def test_hidden_factors_change_no_public_figure_of_a_battle_but_its_losses():
    """D1.5"""
    (one,), (other,) = (
        of_kind(Battle, known_to(GUEST, game.events)) for game in (war(37, 123), war(80, 140))
    )
    assert one == other  # the defenders lose all that they have in both


def test_a_nation_reads_its_own_factors_and_only_the_gm_its_morale():
    """D1.5"""
    game = war()
    readers = {"guest": GUEST, "blue": Viewer("blue"), "red": Viewer("red"), "gm": GM}
    reports = {name: read_by(game, viewer) for name, viewer in readers.items()}

    def who_reads(secret):
        return [name for name, report in reports.items() if secret in report]

    for private in ("experience 37", "974.07", "train land", "build 1", "xyzzy"):  # 600 x 1.37 x 1.185
        assert who_reads(private) == ["red", "gm"], private
    assert who_reads("Red 123") == who_reads("1,198.11") == ["gm"]


def test_a_view_gives_morale_as_a_word_and_no_other_nations_dossier():
    """D1.5"""
    game = war()
    own = game.view("red").dossiers
    assert (list(own), own["red"].land.mood, own["red"].land.morale) == (["red"], "high", None)
    assert RULESET.view(game.position, GUEST).dossiers == {}


def test_a_sandbox_assumes_the_middle_of_a_mood_and_starting_figures_for_others():
    secrets = RULESET.assume(war().view("red")).secrets
    assert (secrets["red"].land.morale, secrets["red"].land.experience) == (120, 39)
    assert (secrets["blue"].land.morale, secrets["blue"].land.experience) == (100, 10)


def test_the_headline_is_the_biggest_event():
    game = Game(
        "a-b-c-d",
        rules={"points_to_win": 17},
        red=nation("a", army("a", 5)),
        blue=nation("c b d", army("b", 1)),
    )
    sheets = ["", *(f"army 1 attack {to} from {at} with hq" for at, to in ("ab", "bc", "cd")), "annex blue"]
    assert [game.play(red=sheet).report(GUEST).title for sheet in sheets] == [
        "All is quiet",
        "Red takes B",
        "Red takes C, the capital of Blue",
        "Blue is defeated",
        "Victory for Red",
    ]
    assert "Red | 4 | 3 | 10 | 0 | 17" in read_by(game, GUEST)


def test_the_loans_page_shows_who_is_overdue_and_what_is_sought():
    """D3.6, D3.7"""
    loans = [{"lender": "red", "borrower": "blue", "principal": 40, "rate": 5, "due": 7, "overdue": 12}]
    offers = [{"borrower": "blue", "amount": 60, "turns": 3, "rate": 8}]
    game = Game(
        "a-b", world={"loans": loans, "offers": offers}, red=nation("a"), blue=nation("b", played=False)
    )
    page = text_of(RULESET.ledgers["loans"][1](RULESET.view(game.position, GUEST), game.words))
    assert "Blue | Red | 40 | 5 | 7 | 12" in page
    assert "Blue | 60 | 3 | 8 | lend 60 to Blue at 8% for 3 turns" in page


def test_the_relations_page_shows_vassals_and_open_ground():
    game = Game(
        "a-b-c", red=nation("a", allows=["green"]), blue=nation("b", suzerain="red"), green=nation("c")
    )
    page = text_of(RULESET.ledgers["relations"][1](game.view("green"), game.words))
    assert "Blue | vassal of Red | Red and Green" in page
