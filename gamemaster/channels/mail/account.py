"""The operator's mailbox, as `IMAP_URL` gives it. The settings import this, so it needs no models."""

from dataclasses import dataclass, field
from urllib.parse import parse_qs, unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

PORTS = {"imaps": 993, "imap+tls": 143, "imap": 143}


@dataclass(frozen=True)
class Account:
    scheme: str
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    folder: str
    address: str  # at which mail reaches it
    plus: bool  # whether `name+anything@` reaches it too


def parse(url: str) -> Account | None:
    """No error quotes the URL, which holds the password."""
    if not url:
        return None
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise ImproperlyConfigured("IMAP_URL is not a URL. Percent-encode its name and password.") from None
    if parts.scheme not in PORTS or not (parts.hostname and parts.username and parts.password):
        raise ImproperlyConfigured("IMAP_URL must look like imaps://name%40example.org:password@host.")
    if parts.scheme == "imap" and parts.hostname not in ("127.0.0.1", "localhost", "::1"):
        raise ImproperlyConfigured("IMAP_URL would send its password in the clear. Use imaps or imap+tls.")
    options = {name: values[-1] for name, values in parse_qs(parts.query).items()}
    user, folder = unquote(parts.username), unquote(parts.path.strip("/")) or "INBOX"
    if "@" not in (address := options.get("address", user)):
        raise ImproperlyConfigured("IMAP_URL's name is not an address, so add ?address=orders@example.org.")
    if not folder.isascii():
        raise ImproperlyConfigured("IMAP_URL's folder must have a name in Latin letters.")
    port, password = port or PORTS[parts.scheme], unquote(parts.password)
    return Account(
        parts.scheme, parts.hostname, port, user, password, folder, address, options.get("plus") != "no"
    )
