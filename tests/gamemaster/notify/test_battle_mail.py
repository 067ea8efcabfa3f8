"""Each turn of a battle's hearing reaches those whom it concerns."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core import mail

from gamemaster.forum import posts, threads
from gamemaster.forum.posts import Draft
from gamemaster.games import acts, gm
from gamemaster.games.schedule import Schedule
from tests.gamemaster.forum.games import act, battle, text_of
from tests.gamemaster.notify.test_notices import mail_to, told
from tests.gamemaster.table import at_deadline, sweep, user

pytestmark = pytest.mark.django_db


@pytest.fixture
def fight():
    """Carthage attacks Numidia at noon on Monday 1 March, with days to play it in."""
    with time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False):
        game, matter = battle(schedule=Schedule("UTC", days=(4,)))
        told(game)
        yield game, matter


def report(game, matter, left=8000):
    act(game, "carthage", "report", matter, winners=["carthage"], survivors_carthage=left)


def test_the_mail_to_confirm_says_when_the_result_stands(fight):
    """L3.4: 12 hours after the report."""
    report(*fight)
    body = mail_to("numidia").body
    assert "Undisputed, it stands at Tue 2 Mar 2027, 00:00 UTC." in body
    assert "deadline" not in body
    assert told(fight[0]) == ["numidia"]


def test_no_hour_is_given_while_the_game_is_paused(fight):
    game, matter = fight
    gm.pause(game, game.gm)
    told(game)
    report(game, matter)
    body = mail_to("numidia").body
    assert ("The game is paused." in body, "stands at" in body) == (True, False)


def test_a_reminder_gives_the_hour_too_since_it_comes_before_the_deadline(fight):
    game, matter = fight
    stands = game.current_phase().deadline - timedelta(hours=1)
    with at_deadline(game, hours=-13):
        report(game, matter)
    (reminder,) = (message for message in mail.outbox if "Deadline:" in message.subject)
    assert f"{stands:%b %Y, %H:%M} UTC" in reminder.body


def test_every_dispute_and_every_corrected_result_is_mailed(fight):
    game, matter = fight
    for left in (12000, 9000, 8000):
        report(game, matter, left)
        assert f"– {left:,}." in mail_to("numidia").body
        assert told(game, "Waiting for you") == ["numidia"]
        act(game, "numidia", "dispute", matter, reason=f"Fewer than {left}")
        assert f"Fewer than {left}" in mail_to("carthage").body
        assert told(game) == ["carthage", "gm"]


def test_the_accused_hears_of_a_no_show_claim(fight):
    """L3.5."""
    game, matter = fight
    act(game, "carthage", "claim_no_show", matter, absent=["numidia"])
    assert "No-show claimed against Numidia" in mail_to("numidia").body
    assert told(game) == ["gm", "numidia"]


@pytest.mark.parametrize("early", [True, False])
def test_both_sides_hear_of_a_ruling_even_if_it_ends_the_turn(early):
    game, matter = battle(early=early)
    opening = game.current_phase().opening
    acts.act(game, game.gm, "rule", matter.id, {"winners": ["carthage"]}, opening=opening, as_gm=True)
    assert told(game, "The GM has ruled") == ["carthage", "numidia"]
    assert (game.current_phase().opening != opening) == early


def test_a_secret_decision_on_a_counterattack_sends_nothing(fight):
    """L3.7."""
    game, matter = fight
    act(game, "numidia", "decline", matter)
    assert told(game) == []


def test_a_post_in_the_thread_is_mailed_to_the_other_side_once_until_it_is_read(fight):
    game, matter = fight

    def say(name, text):
        return posts.reply(threads.of_matter(game.current_phase(), matter), Draft(user(name), text))

    first = say("carthage", "Tonight at eight?")
    sweep(game)
    assert first.get_absolute_url() in mail_to("numidia").body
    assert told(game) == ["numidia"]
    say("carthage", "Or nine")
    assert told(game) == []
    text_of("numidia", first.get_absolute_url())
    say("gm", "Mind the deadline")
    assert told(game) == ["carthage", "numidia"]
