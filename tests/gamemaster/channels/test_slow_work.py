"""A message is read, and its answer worked out, before the transaction that takes it."""

import pytest

from gamemaster.channels import receipts
from gamemaster.games import readings
from gamemaster.reports import briefing, copies, own_cache
from tests.gamemaster.channels.discord import PUBLIC_KEY, Member
from tests.gamemaster.channels.pigeon import ATTACK, settle
from tests.gamemaster.games.test_slow_work import watch
from tests.gamemaster.table import resolve

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(params=["forum", "discord"])
def say(request, game, pigeon, settings):
    if request.param == "forum":
        return lambda text: pigeon.say(game, text)
    settings.DISCORD_PUBLIC_KEY, settings.DISCORD_BOT_TOKEN = PUBLIC_KEY, "zzkey"
    member = Member("53908232506183680")
    member.tie(game, "france")
    return lambda text: member.read(member.submit(member.command("orders"), text))


def test_orders_are_read_and_forecast_with_no_lock_held(say, monkeypatch):
    read, forecast = (
        watch(monkeypatch, readings, "read_sheet"),
        watch(monkeypatch, receipts.store, "load_view"),
    )
    for text in (ATTACK, "ready", "status"):
        own_cache.clear()
        assert "is saved" in say(text)
    assert set(read) == set(forecast) == {False}


def test_a_report_is_told_with_no_lock_held(game, pigeon, monkeypatch):
    settle(resolve(game, france=ATTACK))
    own_cache.clear()
    told, briefed = watch(monkeypatch, copies, "_tell"), watch(monkeypatch, briefing, "_written")
    assert "The public report" in pigeon.say(game, "report")
    assert set(told) == set(briefed) == {False}
