"""The shared cache, which fails soft: nothing in it is worth a failed page."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

log = logging.getLogger(__name__)
REST_SECONDS = 15  # after a failure, so that a frozen Redis does not cost every request a timeout


def _soft(method: str) -> Callable[..., Any]:
    def call(self: "SoftRedisCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= SoftRedisCache.resting_until:
            try:
                answer = getattr(self.shared, method)(*args, **kwargs)
            except RedisError as error:
                log.warning("The cache is away, so this process keeps its own: %s", error)
                SoftRedisCache.resting_until = time.monotonic() + REST_SECONDS
            else:
                self.own.clear()  # or it would pass for news when Redis is next away
                return answer
        return getattr(self.own, method)(*args, **kwargs)

    return call


class SoftRedisCache(BaseCache):
    """While Redis is away each process has a cache in its own memory, so rate limits still hold."""

    resting_until = 0.0  # for the whole process: Django makes a cache for each thread

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.shared, self.own = RedisCache(location, params), LocMemCache(location, {})

    # `BaseCache` builds the other methods on these.
    add, get, set, touch, delete, incr, clear = map(
        _soft, ("add", "get", "set", "touch", "delete", "incr", "clear")
    )
