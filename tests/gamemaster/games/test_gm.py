from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from gamemaster.errors import NotDone
from gamemaster.games import gm, log, seats, store, votes
from gamemaster.games.models import Game
from gamemaster.games.roles import role_of
from rules.core.events import GUEST
from tests.gamemaster.table import (
    BORDER_WAR,
    border_war,
    client_of,
    lobby,
    position,
    resolve,
    send,
    started,
    sweep,
    user,
)

pytestmark = pytest.mark.django_db

# Switzerland is played, and about to lose its one province; France wins with 4 points.
LAST_TURN = BORDER_WAR.replace(", played: false", "") + "house_rules: {points_to_win: 4}"
LAST_ORDERS = {
    "france": "army 1 attack bern from metz\nlend 50 to germany at 10% for 3 turns",
    "germany": "borrow 50 from france at 10% for 3 turns",
}


def standing(game):
    seated = [(seat.faction, seat.user) for seat in game.holders()]
    return position(game), seated, game.ruleset.standings(store.load_view(game.current_phase(), GUEST))


def test_a_rollback_undoes_a_loan_an_elimination_and_a_victory():
    game = started("france", "germany", "switzerland", case=LAST_TURN, missed_limit=1)
    before = standing(game)
    after = position(resolve(game, **LAST_ORDERS))
    assert (game.outcome["winners"], len(after.loans), after.factions["switzerland"].alive) == (
        ["france"],
        1,
        False,
    )
    assert role_of(game, user("switzerland")).player is None

    gm.roll_back(game, game.gm, 1, "A sheet came by post")
    sweep(game)
    assert (game.status, game.outcome, standing(game)) == (Game.Status.RUNNING, None, before)
    assert {id_: sheet.text for id_, sheet in game.current_phase().latest_sheets().items()} == LAST_ORDERS
    assert position(resolve(game)) == after
    assert [(report.number, report.superseded) for report in game.reports.all()] == [(1, True), (2, False)]
    assert "rolled_back" in [entry.code for entry in game.reports.last().log.all()]


def test_a_resent_rollback_does_not_undo_a_second_turn():
    game = resolve(resolve(border_war()))
    gm.roll_back(game, game.gm, 2, "why")
    with pytest.raises(NotDone, match="Only the last report"):
        gm.roll_back(game, game.gm, 2, "why")
    gm.roll_back(game, game.gm, 1, "why")
    assert position(game).turn == 1


def test_a_rollback_clears_ready_so_the_turn_does_not_resolve_again_at_once():
    game = border_war()
    for faction in ("france", "germany"):
        send(game, faction, "buy 10 ammo", ready=True)
    gm.roll_back(sweep(game), game.gm, 1, "why")
    assert position(sweep(game)).turn == 1


def test_a_late_joiner_keeps_their_seat_through_a_rollback():
    game = resolve(border_war())
    seats.join(game, user("late"), "switzerland")
    gm.roll_back(game, game.gm, 1, "why")
    assert "switzerland" in game.current_phase().awaiting.factions


def test_a_house_rule_applies_from_the_next_turn_and_is_reported():
    """L5.1, for any ruleset."""
    game = border_war()
    gm.change_house_rules(game, game.gm, {"lethality": "0.2"})
    assert position(game).house_rules.lethality == Decimal("0.1")
    assert position(resolve(game)).house_rules.lethality == Decimal("0.2")
    assert any("from 0.1 to 0.2" in log.sentence(entry) for entry in game.reports.get().log.all())


def test_an_ended_game_takes_no_more_orders():
    game = border_war()
    gm.end(game, game.gm, ["germany"], reason="Time is up")
    with pytest.raises(NotDone, match="has ended"):
        send(game, "france", "")
    assert sweep(game).outcome == {"winners": ["germany"]}


def test_a_draw_needs_every_vote_and_a_vote_can_be_taken_back():
    game = border_war()
    france, germany = game.holders()
    votes.cast(game, france, "")
    votes.cast(game, france, None)
    votes.cast(game, germany, "")
    assert sweep(game).outcome is None
    votes.cast(game, france, "")
    assert sweep(game).outcome == {"winners": []}


def test_conceding_needs_all_but_the_winner():
    game = border_war()
    france, germany = game.holders()
    votes.cast(game, france, "france")
    assert sweep(game).outcome is None
    votes.cast(game, germany, "france")
    assert sweep(game).outcome == {"winners": ["france"]}


def test_sheets_saved_for_the_turn_after_a_rolled_back_one_come_back_with_it():
    game = resolve(border_war(), france="", germany="")
    send(game, "france", "army 1 attack Mainz from Metz", ready=True)
    gm.roll_back(game, game.gm, 1, "a slip")
    phase = resolve(game).current_phase()
    kept = phase.latest_sheets()["france"]
    assert (phase.turn, kept.text, kept.ready) == (2, "army 1 attack Mainz from Metz", False)


@pytest.mark.parametrize("turns_played", [0, 1])
def test_a_mistaken_end_is_taken_back_once_without_undoing_a_turn(turns_played):
    game = resolve(border_war()) if turns_played else border_war()
    send(game, "france", "army 1 attack Mainz from Metz")
    gm.end(game, game.gm, [], reason="a slip")
    form = client_of("gm").get(f"/games/{game.code}/desk/correct/").context["rollback"]
    gm.roll_back(game, game.gm, form.initial["report"], "not yet")
    with pytest.raises(NotDone):
        gm.roll_back(game, game.gm, form.initial["report"], "not yet")
    game.refresh_from_db()
    phase = game.current_phase()
    assert (game.status, phase.turn, list(phase.latest_sheets())) == ("running", turns_played + 1, ["france"])


def test_a_deadline_must_be_within_a_year():
    game = border_war()
    with pytest.raises(NotDone, match="within a year"):
        gm.extend(game, game.gm, game.current_phase().opening, timezone.now() + timedelta(days=367))


def test_a_later_sheet_does_not_come_back_to_a_faction_that_was_left_to_the_server():
    game = resolve(border_war())
    send(game, "germany", "buy 10 ammo")
    gm.roll_back(game, game.gm, 1, "a slip")
    seats.remove(game, game.gm, game.holders().get(faction="germany"))
    seats.leave_to_server(game, game.gm, "germany")
    assert resolve(game).current_phase().latest_sheets() == {}


def test_a_game_does_not_start_with_a_seat_that_has_no_land():
    places = {"a": {"names": {"en": "A"}, "owner": "red", "capital": True}}
    banners = {id_: {"names": {"en": id_.title()}} for id_ in ("red", "blue")}
    game = lobby(custom_map={"format": 1, "id": "x", "version": 1, "places": places, "factions": banners})
    seats.give(game, game.gm, "blue", user("blue"))
    with pytest.raises(NotDone, match="no land on this map: Blue"):
        gm.start(game, game.gm)
