from datetime import timedelta
from unittest import mock

import pytest
import time_machine
from django.db import IntegrityError, OperationalError
from django.utils import timezone

from gamemaster import jobs
from gamemaster.errors import NotDone
from gamemaster.games import chain, gm, publish, seats, sheets, store, tasks
from gamemaster.games.models import Army, Game, Heartbeat, Loan, Miss, Phase, Province
from gamemaster.games.schedule import Schedule
from rules.core.events import GM, Verdict, Viewer, of_kind
from tests.gamemaster.table import (
    at_deadline,
    border_war,
    lobby,
    position,
    resolve,
    send,
    started,
    sweep,
    user,
)

pytestmark = pytest.mark.django_db
ATTACK = "army 1 attack mainz from metz"
LOAN = {
    "france": "lend 50 to germany at 10% for 3 turns",
    "germany": "borrow 50 from france at 10% for 3 turns",
}


def first_move(game):
    """Who is to move in a turn-by-turn game, and the first order on their menu."""
    [mover], tokens = game.current_phase().awaiting.factions, []
    view = game.ruleset.view(position(game), Viewer(mover))
    while not (menu := game.ruleset.choices(view, (), tokens, game.words)).line:
        tokens.append(str(menu.amount.initial) if menu.amount else menu.options[0].token)
    return mover, menu.line


def test_the_deadline_resolves_a_turn_unaided():
    game = border_war()
    send(game, "france", ATTACK)
    with at_deadline(game, seconds=-1):
        assert sweep(game).reports.count() == 0
    with at_deadline(game):
        assert sweep(game).reports.count() == 1
    assert position(game).provinces["mainz"].owner == "france"
    assert game.due_at > timezone.now()


def test_a_position_is_rows():
    phase = resolve(border_war(), **LOAN).current_phase()
    assert Province.objects.get(phase=phase, name="metz").owner == "france"
    assert Army.objects.get(phase=phase, owner="france", kind="infantry").strength == 500
    assert Loan.objects.filter(phase=phase).values_list("lender", "principal", "rate").get() == (
        "france",
        50,
        10,
    )


def test_the_sweep_and_the_button_resolve_a_turn_once():
    game = resolve(border_war(), **LOAN)
    opening, before = game.current_phase().opening, position(game).factions["germany"].treasury
    with at_deadline(game):
        gm.close(game, game.gm, opening)
        gm.close(game, game.gm, opening)
        sweep(game)
        tasks.advance_game(game.pk)
        with pytest.raises(NotDone, match="moved on"):
            gm.close(game, game.gm, opening)
    assert (position(game).turn, game.reports.count()) == (3, 2)
    # Income 70, less upkeep for 3 corps and 2 HQs, less one interest of 5.
    assert position(game).factions["germany"].treasury == before + 70 - 9 - 5


def test_the_database_allows_one_unpublished_phase():
    game = border_war()
    with pytest.raises(IntegrityError):
        chain.append(game, position(game))


def test_a_sheet_is_refused_once_the_phase_has_closed():
    game = border_war()
    with at_deadline(game), pytest.raises(NotDone, match="has closed"):
        send(game, "france", ATTACK)
    gm.close(game, game.gm, game.current_phase().opening)
    with pytest.raises(NotDone, match="has closed"):
        send(game, "france", ATTACK)


def test_a_lobby_is_never_resolved_and_cannot_start_empty():
    game = lobby(due_at=timezone.now())
    tasks.advance_game(game.pk)
    with pytest.raises(NotDone, match="needs 1 player"):
        gm.start(game, game.gm)
    assert not sweep(game).phases.exists()


def test_nobody_is_not_everybody_ready():
    game = border_war()
    for faction in ("france", "germany"):
        seats.give(game, game.gm, faction, None)
    assert sweep(game).reports.count() == 0
    for bot in game.holders():
        seats.remove(game, game.gm, bot)
    with at_deadline(game):
        assert (sweep(game).reports.count(), game.status) == (0, Game.Status.PAUSED)


@pytest.mark.parametrize(("early", "reports"), [(True, 1), (False, 0)])
def test_a_turn_resolves_early_when_all_are_ready_if_the_game_allows(early, reports):
    game = border_war(early=early)
    send(game, "france", ATTACK, ready=True)
    assert sweep(game).reports.count() == 0
    send(game, "germany", "", ready=True)
    assert sweep(game).reports.count() == reports


def test_early_turns_and_pauses_do_not_pile_up_time():
    game = border_war(schedule=Schedule(days=tuple(range(7))))
    for _ in range(10):
        resolve(game)
    for _ in range(3):
        gm.pause(game, game.gm)
        gm.resume(game, game.gm)
    assert timedelta(hours=11) < game.current_phase().deadline - timezone.now() < timedelta(hours=48)


def test_a_paused_game_takes_sheets_and_waits():
    game = border_war()
    gm.pause(game, game.gm)
    with at_deadline(game, days=1):
        send(game, "france", ATTACK)
        gm.resume(game, game.gm)
        assert sweep(game).reports.count() == 0


@pytest.mark.parametrize("first", [jobs.sweep_once, lambda: tasks.advance_game(Game.objects.get().pk)])
def test_an_outage_over_a_deadline_moves_it(first, mailoutbox):
    game = border_war()
    with at_deadline(game, hours=-1):
        sweep(game)
    with at_deadline(game, hours=2):
        first()
        jobs.sweep_once()
        assert game.current_phase().deadline == timezone.now() + timedelta(hours=12)
        send(game, "france", ATTACK)
    assert {"france@example.org", "germany@example.org"} <= {
        mail.to[0] for mail in mailoutbox if "server was down" in mail.body
    }
    with at_deadline(game):
        assert sweep(game).reports.count() == 1
    assert not Miss.objects.filter(player__faction="france").exists()


def test_an_empty_or_unready_sheet_is_no_missed_turn():
    game = border_war()
    send(game, "germany", "")
    send(game, "france", ATTACK)
    with at_deadline(game):
        sweep(game)
    assert not Miss.objects.exists()
    assert position(game).provinces["mainz"].owner == "france"
    assert [miss.player.faction for miss in Miss.objects.filter(phase__game=resolve(game, france=""))] == [
        "germany"
    ]


def test_the_resolver_reads_the_orders_that_the_checker_accepted():
    game = border_war()
    sheet = send(game, "france", f"My orders\r\n\r\n{ATTACK}\r\nbuild 2 infantry in atlantis\r\nbuy 100 ammo")
    accepted = sheets.read(sheet.phase, "france", sheet.text).orders
    verdicts = of_kind(Verdict, store.load_events(resolve(game), [sheet.phase], GM))
    assert [order.line for order in sheet.orders.order_by("line")] == [3, 5]
    assert {v.order for v in verdicts if v.faction == "france" and v.order} == set(accepted)


def test_every_revision_is_kept_and_ready_is_no_change():
    game = border_war(early=False)
    first, second = send(game, "france", "buy 10 ammo"), send(game, "france", ATTACK)
    send(game, "germany", "")
    third = send(game, "france", ATTACK, ready=True)
    assert send(game, "france", ATTACK, ready=True) == third
    assert [first.revision, second.revision, third.revision] == [1, 2, 3]
    assert list(game.current_phase().latest_sheets()) == ["france", "germany"]


def test_a_failing_game_backs_off_then_pauses_and_holds_up_no_other(mailoutbox):
    broken, sound = border_war(), border_war()
    real = publish.resolve

    def resolve_or_fail(phase):
        return 1 / 0 if phase.game == broken else real(phase)

    with mock.patch.object(publish, "resolve", resolve_or_fail), at_deadline(broken) as clock:
        waits = []
        for _ in range(tasks.TRIES):
            Heartbeat.objects.update(at=timezone.now())
            jobs.sweep_once()
            broken.refresh_from_db()
            if broken.due_at:
                waits.append(broken.due_at - timezone.now())
                clock.move_to(broken.due_at)
    assert waits == [timedelta(minutes=n) for n in (1, 2, 4, 8)]
    assert (broken.status, broken.reports.count(), sound.reports.count()) == (Game.Status.PAUSED, 0, 1)
    assert any(mail.to == ["gm@example.org"] and "could not resolve" in mail.body for mail in mailoutbox)
    gm.resume(broken, broken.gm)
    assert resolve(broken).reports.count() == 1


def test_a_task_repeated_after_a_failure_does_not_cut_the_wait_short():
    game = border_war()
    gm.close(game, game.gm, game.current_phase().opening)
    with mock.patch.object(publish, "resolve", side_effect=ZeroDivisionError) as tried:
        for _ in range(tasks.TRIES):
            tasks.try_to_advance(game.pk)
    game.refresh_from_db()
    assert (tried.call_count, game.failures, game.status) == (1, 1, Game.Status.RUNNING)


def test_a_failure_of_the_database_is_not_charged_to_the_game():
    game = border_war()
    gm.close(game, game.gm, game.current_phase().opening)
    with mock.patch.object(store, "save_events", side_effect=OperationalError):
        tasks.advance_game(game.pk)
    assert game.reports.count() == 0
    assert sweep(game).reports.count() == 1


def test_a_bot_does_not_overwrite_a_sheet_that_the_gm_entered_for_it():
    game = border_war()
    send(game, "france", "buy 10 ammo")
    seats.give(game, game.gm, "france", None)
    assert sweep(game).current_phase().latest_sheets()["france"].entered_by is None
    entered = send(game, "france", "buy 20 ammo", by="gm")
    resolve(sweep(game))
    assert sheets.latest(entered.phase, "france") == entered


@pytest.fixture
def broker(settings, monkeypatch):
    """Stands in for sending a task to Redis."""
    settings.REDIS_URL = "redis://"
    monkeypatch.setattr(jobs, "_resting_until", 0)
    with mock.patch.object(jobs.app, "send_task") as send_task:
        yield send_task


def test_a_worker_that_publishes_a_turn_sends_no_tasks(request, django_capture_on_commit_callbacks):
    game, broker = border_war(), request.getfixturevalue("broker")
    with django_capture_on_commit_callbacks(execute=True):
        gm.close(game, game.gm, game.current_phase().opening)
    assert broker.call_count == 1
    with django_capture_on_commit_callbacks(execute=True):
        tasks.advance_game.apply([game.pk])
    assert (game.reports.count(), broker.call_count) == (1, 1)


def test_a_broker_that_is_away_is_not_asked_again_at_once(request, django_capture_on_commit_callbacks):
    games, broker = [border_war(), border_war()], request.getfixturevalue("broker")
    broker.side_effect = jobs.OperationalError
    with django_capture_on_commit_callbacks(execute=True):
        for game in games:
            send(game, "france", ATTACK, ready=True)
    assert broker.call_count == 1
    tasks.sweep()
    assert broker.call_count == 2


def test_a_draft_writes_nothing_and_publishes_itself():
    game = resolve(border_war(review=True, review_hours=6), france=ATTACK)
    phase = game.current_phase()
    assert (phase.state, phase.events.count(), game.reports.count()) == (Phase.State.DRAFT, 0, 0)
    with time_machine.travel(timezone.now() + timedelta(hours=6)):
        assert sweep(game).reports.count() == 1


def test_a_move_is_played_once_and_a_turn_has_one_report_and_one_clock():
    ruleset = lobby("imperator").ruleset
    game = resolve(started(*ruleset.seats_on(ruleset.board())[:2], ruleset="imperator"))
    phase = game.current_phase()
    mover, line = first_move(game)
    send(game, mover, line)
    with pytest.raises(NotDone, match="still being played"):
        send(game, mover, line)
    sweep(game)
    with pytest.raises(NotDone, match="moved on"):
        sheets.save(game, user(mover), mover, line, opening=phase.opening, revision=0)
    assert game.current_phase().deadline == phase.deadline
    assert game.reports.last().published_at is None
    with at_deadline(game):
        sweep(game)
    assert game.current_phase().awaiting.factions != (mover,)
    assert game.reports.last().published_at
    assert game.reports.last().phases.count() == 2
