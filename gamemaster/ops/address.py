"""The site's public address."""

import re

from django.core.exceptions import ImproperlyConfigured

from gamemaster.lean_imports import without

with without("rich"):  # for its own command line. The settings make this the first import of it
    import httpx


def as_browsers_send(address: str) -> str:
    """In lower case and punycode, and without a default port, or `Host` and `Origin` would never match it."""
    refusal = f"SITE_URL must be like https://games.example.org, with no path: {address}"
    tidy = address.strip().rstrip("/").lower()
    if not re.fullmatch(r"https?://[^/\s?#@]+", tidy):
        raise ImproperlyConfigured(refusal)
    try:
        return str(httpx.URL(tidy))
    except httpx.InvalidURL as error:
        raise ImproperlyConfigured(refusal) from error
