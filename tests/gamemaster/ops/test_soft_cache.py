"""The cache of a process whose Redis comes and goes."""

from unittest import mock

from redis import RedisError

from gamemaster.ops import cache


def test_what_was_kept_while_redis_was_away_does_not_return_when_it_is_away_again(monkeypatch):
    monkeypatch.setattr(cache, "REST_SECONDS", 0)
    soft = cache.SoftRedisCache("redis://unused", {})
    away, back = mock.Mock(), mock.Mock()
    away.get.side_effect = away.set.side_effect = RedisError
    soft.shared = away
    soft.set("outage", "last week", None)
    assert soft.get("outage") == "last week"
    soft.shared = back
    soft.get("outage")
    soft.shared = away
    assert soft.get("outage") is None
