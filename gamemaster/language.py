"""The language of the reader who is being served."""

from django.utils.translation import get_language


def active_language() -> str:
    """English where translation is off, as in a command."""
    return get_language() or "en"
