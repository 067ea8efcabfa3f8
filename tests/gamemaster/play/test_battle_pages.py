"""A battle's page and the API: an act answers what its user saw, and the pages outlive the turn."""

import re

import pytest

from gamemaster.forum import threads
from gamemaster.games import acts, gm
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import client_of, resolve, started, user, with_linked_map

pytestmark = pytest.mark.django_db
WAR = """
ruleset: lotw
map: {borders: {1: [2], 2: [3]}}
factions: {julii: {provinces: [1], money: {1: 20000}}, gaul: {provinces: [3, 2]}}
"""
BATTLE = "battles/1/2/"
CHANGED = "Something here has changed since you read it"


def attacked(money=15000, gaul=""):
    game = started("julii", "gaul", ruleset="lotw", case=WAR, early=False)
    return resolve(game, julii=f"from 1 to 2 {money} attack", gaul=gaul)


def act(game, faction, kind, **values):
    acts.act(game, user(faction), kind, "2", values, opening=game.current_phase().opening, as_gm=False)


def correct_the_result(game, survivors):
    act(game, "julii", "dispute")
    act(game, "julii", "report", winners=["julii"], survivors_julii=survivors)


def settled(game):
    return acts.pending(game.current_phase()).matters[0].settled


class Tab:
    """A battle's page, left open."""

    def __init__(self, name, game, path=BATTLE):
        self.client, self.address = client_of(name), game.get_absolute_url() + path
        self.text = self.client.get(self.address).text

    def press(self, form, **typed):
        hidden = dict(re.findall(r'type="hidden" name="(opening|version)" value="(\w+)"', self.text))
        data = hidden | {"form": form} | {f"{form}-{name}": value for name, value in typed.items()}
        self.text = self.client.post(self.address, data, follow=True).text
        return self.text


@pytest.fixture
def game():
    game = attacked()
    act(game, "julii", "report", winners=["julii"], survivors_julii=8000)
    return game


def test_confirm_does_not_accept_a_result_that_was_replaced(game):
    """L3.4."""
    tab = Tab("gaul", game)
    correct_the_result(game, 12000)
    assert CHANGED in tab.press("confirm")
    assert "Won by Julii. Survivors: Julii – 12,000." in tab.text
    assert not settled(game)
    assert CHANGED not in tab.press("confirm")
    assert settled(game)


def test_a_refused_dispute_keeps_its_reason_in_the_form(game):
    tab = Tab("gaul", game)
    correct_the_result(game, 7000)
    assert CHANGED in tab.press("dispute", reason="It was 7,000")
    assert 'value="It was 7,000"' in tab.text
    assert not game.current_phase().acts.filter(faction="gaul").exists()


def test_the_gm_does_not_overrule_a_result_that_the_players_agreed_meanwhile(game):
    tab = Tab("gm", game)
    act(game, "gaul", "confirm")
    assert CHANGED in tab.press("gm-rule_automatic")
    assert not game.current_phase().acts.filter(faction="").exists()


def test_a_report_that_came_second_is_shown_to_its_writer():
    game = attacked()
    tab = Tab("gaul", game)
    act(game, "julii", "report", winners=["julii"])
    text = tab.press("report", winners=["gaul"], survivors_gaul="4321", link="https://example.org/<b>")
    assert "Winners – Gaul" in text and "Survivors: Gaul – 4321" in text
    assert "https://example.org/&lt;b&gt;" in text


@pytest.mark.parametrize("meanwhile", ["the turn ended", "signed out"])
def test_a_dispute_that_cannot_be_taken_is_shown_to_its_writer(game, meanwhile):
    tab = Tab("gaul", game)
    tab.client.logout() if meanwhile == "signed out" else resolve(game)
    assert "What is wrong with it – I won" in tab.press("dispute", reason="I won")
    assert ("You are signed out." in tab.text) == (meanwhile == "signed out")


def test_a_secret_order_does_not_change_the_version():
    """L3.7."""
    game = attacked()
    before = acts.version_of(game.current_phase(), "2")
    act(game, "gaul", "counterattack", target="1", amount=5000)
    assert acts.version_of(game.current_phase(), "2") == before


def test_the_api_refuses_an_act_on_another_version(game):
    gaul = Caller("gaul", game)
    read = gaul("GET", BATTLE)
    correct_the_result(game, 12000)
    confirm = {"opening": read["opening"], "kind": "confirm"}
    assert CHANGED in gaul.fails(409, "POST", BATTLE + "acts/", version=read["version"], **confirm)["message"]
    assert gaul("POST", BATTLE + "acts/", version=gaul("GET", BATTLE)["version"], **confirm)["settled"]


def test_no_time_is_given_for_a_result_to_stand_while_the_game_is_paused(game):
    guest = Caller(None, game)
    assert guest("GET", BATTLE)["stands_at"] and "it stands at" in Tab(None, game).text
    gm.pause(game, game.gm)
    assert guest("GET", BATTLE)["stands_at"] is None and "it stands at" not in Tab(None, game).text


def test_the_gm_is_told_that_resolving_replaces_the_reported_result(game):
    [(matter, sentence)] = acts.cut_short(game.current_phase())
    assert (matter.id, "Julii – 8,000" in sentence) == ("2", True)
    assert acts.cut_short(resolve(game).current_phase()) == []


def test_a_beaten_army_leaves_the_map_before_the_turn_ends(game):
    beaten = "Gaul: 13,000 fresh in 2"
    assert beaten in Tab(None, game).text
    act(game, "gaul", "confirm")
    for path in (BATTLE, "table/"):
        text = with_linked_map(Tab(None, game, path).text)
        assert beaten not in text and "Julii: 8,000 spent in 2" in text
    counters = Caller(None, game)("GET", "position/")["scene"]["counters"]
    assert [(c["faction"], c["text"]) for c in counters if c["place"] == "2"] == [("julii", "8k")]


def test_a_counterattack_fought_at_the_deadline_has_a_page_and_a_thread():
    """L3.6: 1 against 13,000 has no chance at all."""
    game = resolve(attacked(1, gaul="counterattack from 2 to 1 5000"))
    listed = Caller(None, game)("GET", "battles/")["results"]
    assert [(each["id"], each["settled"]) for each in listed] == [
        ("2", True),
        ("offer-2", True),
        ("counter-1", True),
    ]
    assert "To be played" not in Tab(None, game, "battles/").text
    assert "The die of 10,000 shows" in Tab(None, game, "battles/1/counter-1/").text
    assert threads.find(game, "battle-1-counter-1")
