"""The version in every static file's address. It is read by the settings, so it imports none of Django."""

import hashlib
from importlib.metadata import version
from pathlib import Path

LIBRARIES = ("django", "django-htmx", "drf-spectacular-sidecar")  # which bring static files of their own


def fingerprint(folder: Path) -> str:
    """One for the whole folder, so that a script's relative imports change their addresses with it."""
    digest = hashlib.sha256(" ".join(map(version, LIBRARIES)).encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
