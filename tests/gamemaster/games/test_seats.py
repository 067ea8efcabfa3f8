import pytest

from gamemaster.errors import NotDone
from gamemaster.games import gm, seats, sheets, staff
from gamemaster.games.models import Game
from gamemaster.games.roles import role_of
from rules.core.events import GM, Viewer
from tests.gamemaster.table import (
    BORDER_WAR,
    border_war,
    client_of,
    lobby,
    position,
    resolve,
    send,
    sweep,
    user,
)

pytestmark = pytest.mark.django_db


def faction_of(game, name):
    return role_of(game, user(name)).faction


def test_a_seat_has_one_holder_and_can_be_changed_in_the_lobby():
    game = lobby(case=BORDER_WAR)
    seats.join(game, user("ann"), "france")
    with pytest.raises(NotDone, match="not free"):
        seats.join(game, user("bob"), "france")
    seats.join(game, user("ann"), "germany")
    assert [(seat.faction, seat.name) for seat in game.holders()] == [("germany", "ann")]


def test_an_invitation_only_game_needs_its_link():
    game = lobby(case=BORDER_WAR, joining=Game.Joining.INVITATION)
    with pytest.raises(NotDone, match="invitation link"):
        seats.join(game, user("ann"), "france", invitation="guess")
    assert seats.join(game, user("ann"), "france", invitation=game.invitation)


def test_an_application_waits_for_the_gm():
    game = lobby(case=BORDER_WAR, joining=Game.Joining.APPLICATION)
    assert seats.join(game, user("ann"), "france", note="Please") is None
    assert faction_of(game, "ann") is None
    seats.accept(game, game.gm, game.applications.get())
    assert (faction_of(game, "ann"), game.applications.count()) == ("france", 0)


def test_a_late_joiner_disturbs_nobody_s_sheet_or_form():
    game = border_war()
    before = send(game, "france", "buy 10 ammo", ready=True).phase
    seats.join(game, user("late"), "switzerland")
    phase = game.current_phase()
    assert (phase.deadline, phase.latest_sheets()["france"].ready) == (before.deadline, True)
    assert position(game).factions["switzerland"].played
    assert sheets.save(game, user("france"), "france", "", opening=before.opening, revision=1).revision == 2


def test_late_joining_can_be_closed_and_nobody_holds_two_seats():
    with pytest.raises(NotDone, match="no late joiners"):
        seats.join(border_war(late_joining=False), user("late"), "switzerland")
    with pytest.raises(NotDone, match="already has a seat"):
        seats.join(border_war(), user("france"), "switzerland")


def test_a_replaced_player_reads_nothing_secret_and_the_successor_sees_the_sheet():
    game = border_war()
    send(game, "france", "buy 7310 ammo")
    old, base = client_of("france"), game.get_absolute_url()
    old.post(base + "table/sandbox/copy/", {"serial": 1})
    assert "7310" in old.get(base + "table/sandbox/").text
    seats.give(game, game.gm, "france", user("heir"))

    for path in ("table/", "table/revisions/", "table/sandbox/"):
        assert "7310" not in old.get(base + path).text
    assert "buy 7310 ammo" in client_of("heir").get(base + "table/").text
    with pytest.raises(NotDone, match="not yours"):
        send(game, "france", "")
    assert seats.join(game, user("france"), "switzerland", invitation=game.invitation) is None
    seats.accept(game, game.gm, game.applications.get())
    assert faction_of(game, "france") == "switzerland"


def test_missed_turns_in_a_row_cost_the_seat():
    game = border_war(missed_limit=2)
    resolve(resolve(resolve(game, france=""), france="", germany=""), france="")
    assert faction_of(game, "germany") == "germany"
    assert faction_of(resolve(game, france=""), "germany") is None


def test_a_substitute_plays_one_turn_and_not_two_in_a_row():
    """L2.6, for any ruleset."""
    game = border_war()
    seats.name_substitute(game, user("france"), "france", user("friend"), 2)
    assert faction_of(game, "friend") is None
    send(resolve(game), "france", "buy 10 ammo", by="friend")
    with pytest.raises(NotDone, match="two turns in a row"):
        seats.name_substitute(game, user("france"), "france", user("friend"), 3)
    with pytest.raises(NotDone, match="plays or runs"):
        seats.name_substitute(game, user("germany"), "germany", user("france"), 2)
    assert faction_of(resolve(game), "friend") is None


def test_a_bot_in_an_empty_seat_writes_its_sheet():
    game = border_war()
    seats.give(game, game.gm, "germany", None)
    sheet = sweep(game).current_phase().latest_sheets()["germany"]
    assert (sheet.ready, sheet.entered_by, sheet.orders.exists()) == (True, None, True)


def test_an_empty_seat_can_be_left_to_the_server():
    game = border_war()
    seats.resign(game, game.holders().get(faction="germany"))
    seats.leave_to_server(game, game.gm, "germany")
    assert game.current_phase().awaiting.factions == ("france",)


def test_a_gm_who_plays_is_blind():
    game = border_war()
    assert role_of(game, game.gm).viewer == GM
    seats.join(game, game.gm, "switzerland")
    assert role_of(game, game.gm).viewer == Viewer("switzerland")


def test_a_deputy_has_the_desk_but_only_the_gm_hands_the_game_over():
    game = border_war()
    staff.appoint(game, game.gm, user("second"), "deputy")
    assert role_of(sweep(game), user("second")).is_gm
    with pytest.raises(NotDone, match="not the deputy"):
        staff.appoint(game, user("second"), user("second"), "gm")
    staff.appoint(game, game.gm, user("second"), "gm")
    assert (sweep(game).gm, game.deputy, role_of(game, user("gm")).is_gm) == (user("second"), None, False)
    assert seats.join(game, user("gm"), "switzerland") is None  # they have seen everybody's secrets


def test_a_replaced_player_stands_in_for_a_rival_only_by_the_gms_leave():
    game = border_war()
    seats.give(game, game.gm, "germany", user("successor"))
    with pytest.raises(NotDone, match="Only the GM"):
        seats.name_substitute(game, user("france"), "france", user("germany"), 1)
    seats.name_substitute(game, game.gm, "france", user("germany"), 1)
    assert role_of(game, user("germany")).faction == "france"


def test_next_turns_substitute_who_gets_a_seat_plays_only_that():
    game = border_war()
    seats.name_substitute(game, user("france"), "france", user("sam"), 2)
    seats.give(game, game.gm, "switzerland", user("sam"))
    assert role_of(resolve(game), user("sam")).faction == "switzerland"


def test_a_rollback_does_not_bring_back_a_substitute_whose_turn_was_over():
    game = border_war()
    seats.name_substitute(game, user("france"), "france", user("sam"), 1)
    gm.roll_back(resolve(game), game.gm, 1, "a slip")
    assert role_of(game, user("sam")).faction is None


def test_naming_the_same_substitute_twice_is_logged_once():
    game = border_war()
    for _ in range(2):
        seats.name_substitute(game, user("france"), "france", user("sam"), 1)
    assert game.log.filter(code="substitute").count() == 1


def test_the_turn_in_which_somebody_joins_is_not_counted_as_missed():
    game = resolve(border_war(review=True, missed_limit=1), france="", germany="")
    seats.join(game, user("newcomer"), "switzerland")
    gm.publish_draft(game, game.current_phase().opening)
    assert role_of(sweep(game), user("newcomer")).faction == "switzerland"
