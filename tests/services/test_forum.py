"""A real server whose forum, a stand-in on loopback, fails at the deadline."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.gamemaster.channels.forums.discourse import Discourse
from tests.gamemaster.channels.forums.stand_in import IVAN, KEY, TOPIC
from tests.gamemaster.channels.pigeon import ATTACK
from tests.services.stack import eventually

CONNECT = """
    from gamemaster.channels import connections, identities
    game = table.border_war()
    seat = game.holders().get(faction="france")
    print(identities.make_code(connections.connect(game, "discourse", {account}), seat, seat.user).text)
"""


@pytest.fixture
def forum(embedded_stack):
    """Ivan plays France from it. The test puts the server's clock forward, so as not to wait."""
    stack = embedded_stack
    with Discourse().running() as forum:
        stack.env["WEBHOOK_HOSTS"] = forum.host
        stack.let_clock_leap()
        account = {"address": forum.address, "topic": TOPIC, "account": "umpire", "secret": KEY}
        forum.write(IVAN, stack.python(CONNECT.format(account=account)))
        stack.web.start()
        eventually(lambda: forum.told(IVAN), "the welcome")
        yield forum


def reach_deadline(stack, ahead=timedelta()):
    now = timezone.now() + ahead
    stack.transaction(
        ("UPDATE games_phase SET deadline = %s WHERE state = 'open'", now),
        ("UPDATE games_game SET due_at = %s", now),
    )


def logged(stack, code):
    return len(stack.sql("SELECT 1 FROM games_logentry WHERE code = %s", code))


@pytest.mark.parametrize("moves", [0, 1], ids=["for a minute", "for longer"])
def test_orders_that_lie_in_a_forum_that_is_down_are_played(embedded_stack, forum, moves):
    stack, ahead = embedded_stack, timedelta(minutes=1)
    forum.down = True
    forum.write(IVAN, ATTACK)
    reach_deadline(stack)
    eventually(lambda: stack.sql("SELECT 1 FROM channels_connection WHERE failures > 0"), "a failed reading")
    if moves:
        stack.set_clock(timedelta(minutes=4))
        eventually(lambda: logged(stack, "unread"), "a new deadline")
        assert stack.sql("SELECT 1 FROM notify_outbox WHERE kind = 'channel_fault'")
        ahead = timedelta(minutes=8)
    assert not stack.sql("SELECT 1 FROM games_report")
    forum.down = False
    stack.set_clock(ahead)
    if moves:
        reach_deadline(stack, ahead)
    eventually(lambda: stack.sql("SELECT 1 FROM games_report"), "the turn")
    assert stack.sql("SELECT owner FROM games_province WHERE name = 'mainz' ORDER BY id") == [
        ("germany",),
        ("france",),
    ]
    assert (logged(stack, "unread"), logged(stack, "closed_unread"), logged(stack, "outage")) == (moves, 0, 0)
