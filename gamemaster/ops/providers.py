"""Signing in with Discord or Google, where the operator sets their keys."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ImproperlyConfigured

# A browser checks a form's redirect against the policy's `form-action` too.
SIGN_IN_AT = {"discord": "https://discord.com", "google": "https://accounts.google.com"}


def configured(environment: Mapping[str, str]) -> dict[str, Any]:
    """In the shape of allauth's `SOCIALACCOUNT_PROVIDERS`."""
    found = {}
    for name in SIGN_IN_AT:
        variables = [f"{name.upper()}_CLIENT_{part}" for part in ("ID", "SECRET")]
        client_id, secret = (environment.get(variable, "").strip() for variable in variables)
        if client_id and secret:
            found[name] = {"APPS": [{"client_id": client_id, "secret": secret}]}
        elif client_id or secret:
            raise ImproperlyConfigured(f"Set both {' and '.join(variables)}, or neither.")
    return found
