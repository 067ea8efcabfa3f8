"""Playing through a forum, on a clock that moves only when somebody waits."""

import re
from contextlib import contextmanager
from datetime import timedelta

import time_machine
from django.urls import reverse
from django.utils import timezone

from gamemaster.channels.forums import phpbb_session
from gamemaster.notify.models import Fault, Outbox
from tests.gamemaster.channels.forums.discourse import Discourse
from tests.gamemaster.channels.forums.phpbb import PhpBB
from tests.gamemaster.channels.forums.stand_in import KEY
from tests.gamemaster.channels.forums.xenforo import XenForo
from tests.gamemaster.channels.pigeon import read
from tests.gamemaster.table import client_of, sweep

KINDS = (PhpBB, XenForo, Discourse)


@contextmanager
def running(kind, settings, monkeypatch):
    """`forum.wait(seconds)` moves the clock."""
    with time_machine.travel(timezone.now(), tick=False) as clock, kind().running() as forum:
        settings.WEBHOOK_HOSTS = [forum.host]
        forum.wait = lambda seconds: clock.shift(timedelta(seconds=seconds))
        monkeypatch.setattr(phpbb_session, "sleep", forum.wait)
        yield forum


def at_desk(game, name, fields):
    return client_of("gm").post(reverse(f"channels:{name}", args=[game.code]), fields, follow=True).text


def connect(game, forum, **changes):
    """Gives the page that the GM then sees."""
    given = {"url": forum.address + forum.topic_path, "account": "umpire", "password": KEY} | changes
    return at_desk(
        game, "channels", {"kind": forum.kind} | {f"{forum.kind}-{k}": v for k, v in given.items()}
    )


def code_from_gm(game, kind, faction):
    page = at_desk(game, "tie", {"kind": kind, "player": game.holders().get(faction=faction).pk})
    return re.search(rf'id="{kind}-{faction}".*?<code>(SEAT.*?)</code>', page, re.DOTALL)[1]


def catch_up(game, forum):
    """Reads the forum, and waits out its flood limits until all has been sent."""
    forum.wait(20)
    read(game)
    for _sweep in range(30):
        sweep(game)
        if not Outbox.objects.filter(fault__in=["", Fault.BUSY]).exclude(due_at=None).exists():
            return game
        forum.wait(16)
    raise AssertionError("the outbox never emptied")


def news(game, forum, member, act=lambda: None):
    """What the bot tells them after `act`."""
    before = len(forum.told(member))
    act()
    catch_up(game, forum)
    return "\n".join(forum.told(member)[before:])


def say(game, forum, member, text, **options):
    return news(game, forum, member, lambda: forum.write(member, text, **options))


def reply(game, forum, member, text, **options):
    return news(game, forum, member, lambda: forum.reply(member, text, **options))
