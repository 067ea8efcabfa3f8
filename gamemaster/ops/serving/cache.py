"""Without Redis, the first process holds the one cache, so that a rate limit counts every request."""

from collections.abc import Callable
from typing import Any

from django.core.cache import cache
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache

from gamemaster.processes import in_first_process


@in_first_process
def _call(method: str, *args: Any, **kwargs: Any) -> Any:
    return getattr(cache, method)(*args, **kwargs)


def _passed_on(method: str) -> Callable[..., Any]:
    return lambda _self, *args, **kwargs: _call(method, *args, **kwargs)


class FirstProcessCache(BaseCache):
    """Django's markers for no value and no timeout are objects, which would not be the same in a copy."""

    def __init__(self, _location: str, params: dict[str, Any]) -> None:
        super().__init__(params)

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return _call("get_many", [key], version).get(key, default)

    def add(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(_call("add", key, value, self._seconds(timeout), version))

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        _call("set", key, value, self._seconds(timeout), version)

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(_call("touch", key, self._seconds(timeout), version))

    def _seconds(self, timeout: Any) -> Any:
        return self.default_timeout if timeout is DEFAULT_TIMEOUT else timeout

    # `BaseCache` builds the other methods on these and those above.
    delete, incr, has_key, clear = map(_passed_on, ("delete", "incr", "has_key", "clear"))
