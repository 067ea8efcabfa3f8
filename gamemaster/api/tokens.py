"""Making personal tokens, and knowing a caller by one."""

import hashlib
import secrets
from datetime import UTC, datetime

from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from gamemaster.accounts.models import User
from gamemaster.api.models import Token
from gamemaster.once.tokens import digest


def issue(user: User, name: str) -> str:
    """The secret, which cannot be read again."""
    secret = f"gm_{secrets.token_urlsafe(32)}"
    user.tokens.create(name=name, digest=_digest(secret))
    return secret


def issue_once(user: User, name: str, occasion: str) -> str:
    """The same secret for the same occasion, until it is revoked, though neither of them is stored."""
    for token in user.tokens.filter(name=name):
        if token.digest == _digest(secret := _derived(token, occasion)):
            return secret
    token = user.tokens.create(name=name, digest=_digest(secrets.token_urlsafe(32)))
    token.digest = _digest(secret := _derived(token, occasion))
    token.save()
    return secret


def _derived(token: Token, occasion: str) -> str:
    return f"gm_{digest(token.pk, occasion)[:43]}"


def _digest(secret: str) -> str:
    """A fast hash will do: there is nothing to guess in a long random secret."""
    return hashlib.sha256(secret.encode()).hexdigest()


class BearerToken(BaseAuthentication):
    """The only way in. A session's cookie counts for nothing, so no other site can make a browser act."""

    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        match request.headers.get("Authorization", "").split():
            case []:
                return None
            case [scheme, secret] if scheme.lower() == "bearer":
                return self._holder(secret)
        raise AuthenticationFailed(_("Send the header “Authorization: Bearer” with your token after it."))

    def _holder(self, secret: str) -> tuple[User, Token]:
        found = Token.objects.filter(digest=_digest(secret), user__is_active=True)
        if (token := found.select_related("user").first()) is None:
            raise AuthenticationFailed(_("This token is unknown, or has been revoked."))
        if token.used_on != (today := datetime.now(UTC).date()):
            Token.objects.filter(pk=token.pk).update(used_on=today)
        return token.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
