"""Who is told what, and how often."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core import mail
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.forum import posts, threads, treaties
from gamemaster.forum.models import GM, Treaty
from gamemaster.forum.posts import Draft
from gamemaster.games import gm, seats
from gamemaster.games.advance import advance
from gamemaster.games.schedule import Schedule
from gamemaster.notify import invitations
from tests.gamemaster.forum.games import MARKER, act, battle, replace, text_of, three_nations, write
from tests.gamemaster.table import at_deadline, client_of, lobby, resolve, send, started, sweep, user

pytestmark = pytest.mark.django_db


def told(game, about=""):
    """Sends what is due, and gives who has had mail with that in its subject since the last look."""
    sweep(game)
    names = sorted(message.to[0].split("@")[0] for message in mail.outbox if about in message.subject)
    mail.outbox.clear()
    return names


def mail_to(name):
    (message,) = (message for message in mail.outbox if message.to == [f"{name}@example.org"])
    return message


def test_a_report_and_the_new_turn_come_in_one_mail(game):
    resolve(game)
    body = mail_to("france").body
    assert game.reports.get().get_absolute_url() in body
    assert game.current_phase().name in body
    assert told(game) == ["france", "germany", "italy"]


def test_a_change_of_seats_does_not_announce_the_turn_again(game):
    replace(game, "britain", "heir")
    assert told(game) == ["heir"]


@time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False)
def test_a_deadline_is_given_in_each_readers_language_and_zone():
    game = three_nations(schedule=Schedule("Europe/Sofia", days=(6,)))
    User.objects.filter(username="france").update(time_zone="America/New_York")
    User.objects.filter(username="germany").update(language="ru")
    mail.outbox.clear()
    resolve(game)
    assert "Sun 7 Mar 2027, 14:00 America/New_York" in mail_to("france").body
    assert "вс 7 мар. 2027, 21:00 Europe/Sofia" in mail_to("germany").body
    assert "Sun 7 Mar 2027, 21:00 Europe/Sofia" in mail_to("italy").body


def test_sixty_sweeps_remind_each_player_who_is_not_ready_once(game):
    """All that remembers a reminder is its row, so a restart is one more `advance`."""
    send(game, "italy", "", ready=True)
    send(game, "france", "")
    with at_deadline(game, hours=-25):
        assert told(game) == []
    for minute in range(60):
        with at_deadline(game, hours=-2, minutes=minute):
            advance(game.pk)
            sweep(game)
    assert told(game) == ["france", "germany"]


def test_an_extension_is_announced_and_earns_another_reminder(game):
    later = (timezone.now().astimezone(UTC) + timedelta(days=90)).replace(
        day=15, hour=18, minute=30, second=0
    )
    with at_deadline(game, hours=-1):
        assert told(game, "Deadline:") == ["france", "germany", "italy"]
        gm.extend(game, game.gm, game.current_phase().opening, later)
        sweep(game)
        assert f"15 {later:%b %Y}, 18:30 UTC" in mail_to("france").body
        assert told(game, "The deadline has moved") == ["france", "germany", "italy"]
    with at_deadline(game, hours=-1):
        assert told(game, f"15 {later:%b %Y}, 18:30 UTC") == ["france", "germany", "italy"]


def test_a_reminder_that_is_overtaken_is_not_sent(game):
    with at_deadline(game, hours=-1):
        advance(game.pk)
        phase = game.current_phase()
        gm.extend(game, game.gm, phase.opening, phase.deadline + timedelta(days=9))
        assert told(game, "Deadline:") == []


def test_a_substitute_gets_the_seats_mail_in_their_turn_only(game):
    seats.name_substitute(game, user("italy"), "italy", user("heir"), game.current_phase().turn + 1)
    assert told(game) == ["heir"]
    invitations.accept(game, user("heir"))
    assert told(resolve(game)) == ["france", "germany", "heir", "italy"]
    assert told(resolve(game)) == ["france", "germany", "italy"]


def test_where_players_take_turns_only_one_who_is_away_is_told():
    factions = lobby("imperator").board.factions
    game = resolve(started(*list(factions)[:3], ruleset="imperator"))  # all choose their start at once
    assert told(game, "your move") == []
    with time_machine.travel(timedelta(minutes=6)):
        assert told(game, "your move") == list(game.current_phase().awaiting.factions)


def test_a_pause_a_rollback_and_the_end_are_announced(game):
    told(resolve(game))
    for do, subject in (
        (lambda: gm.pause(game, game.gm), "paused"),
        (lambda: gm.resume(game, game.gm), "goes on"),
        (lambda: gm.roll_back(game, game.gm, 1, "A slip"), "rolled back"),
        (lambda: gm.end(game, game.gm, [], reason="Summer"), "ended"),
    ):
        do()
        assert told(game, subject) == ["france", "germany", "italy"]


def test_an_announcement_is_mailed_with_its_text(game):
    posts.reply(threads.standing(game, "announcements"), Draft(game.gm, "**No turn** at Easter & after"))
    sweep(game)
    assert mail_to("italy").body.startswith("No turn at Easter & after\n")


def test_the_gm_hears_of_a_draft_an_application_and_a_resignation():
    game = three_nations(review=True, joining="application")
    told(game)
    for _ in range(2):
        seats.join(game, user("heir"), "britain")
    assert told(game, "application") == ["gm"]
    seats.resign(game, game.holders().get(faction="italy"))
    assert told(game, "resigned") == ["gm"]
    assert told(resolve(game)) == ["gm"]


def test_both_holders_hear_of_a_replacement(game):
    replace(game, "italy", "heir")
    sweep(game)
    assert "no longer yours" in mail_to("italy").body
    assert "now yours" in mail_to("heir").body


def test_a_battle_is_announced_once_for_each_state_and_a_dispute_to_the_officers():
    game, matter = battle()
    game.officers.add(user("judge"))
    advance(game.pk)
    assert told(game, "Waiting for you") == ["carthage", "numidia"]
    act(game, "carthage", "report", matter, winners=["carthage"])
    assert told(game) == ["numidia"]
    act(game, "numidia", "dispute", matter)
    assert told(game, "In dispute") == ["gm", "judge"]


def test_mail_about_a_letter_holds_no_secret(game):
    write(game, "france", "germany", GM, subject=MARKER)
    sweep(game)
    whole = mail_to("germany").message().as_string().lower()
    assert (MARKER in whole, "france" in whole) == (False, False)
    assert told(game) == ["germany", "gm"]


def test_a_player_who_is_replaced_before_the_mail_goes_gets_none(game):
    write(game, "france", "germany")
    replace(game, "germany", "heir")
    assert told(game, "letter") == []


def test_an_unread_letter_is_not_announced_again(game):
    letter = write(game, "france", "germany")
    assert told(game) == ["germany"]
    client_of("france").post(letter.get_absolute_url(), {"text": "And another thing"})
    assert told(game) == []
    text_of("germany", letter.get_absolute_url())
    client_of("france").post(letter.get_absolute_url(), {"text": "Well?"})
    assert told(game) == ["germany"]


def test_a_treaty_is_announced_to_those_who_must_sign_and_then_to_its_parties(game):
    proposal = Treaty(kind="peace", text=MARKER, secret=True, proposer="france")
    treaty = treaties.propose(game, user("france"), ["germany"], proposal)
    sweep(game)
    assert MARKER not in mail_to("germany").body
    assert told(game) == ["germany"]
    treaties.take_step(treaty, user("germany"), "germany", "sign")
    assert told(game) == ["france"]
    treaties.propose(game, user("france"), ["albania"], Treaty(kind="peace", proposer="france"))
    assert told(game) == ["gm"]


def test_an_announcement_keeps_the_addresses_of_its_links(game):
    posts.reply(
        threads.standing(game, "announcements"), Draft(game.gm, "[Vote](https://a.example/?f=2&t=15)")
    )
    sweep(game)
    assert mail_to("italy").body.startswith("Vote (https://a.example/?f=2&t=15)\n")


def test_a_declined_applicant_is_told():
    game = three_nations(joining="application")
    seats.join(game, user("heir"), "britain")
    told(game)
    seats.decline(game, game.gm, game.applications.get().pk)
    assert told(game, "declined") == ["heir"]
