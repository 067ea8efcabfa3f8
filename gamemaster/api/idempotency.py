"""The `Idempotency-Key` header, with which a program can repeat a request whose answer it did not get."""

from collections.abc import Callable
from datetime import timedelta

import msgspec
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException
from rest_framework.request import Request

from gamemaster.once import receipts
from gamemaster.once.tokens import digest
from rules.core.records import Record

HEADER = "Idempotency-Key"


class KeyReused(APIException):
    status_code, default_code = 422, "key_reused"


class InProgress(APIException):
    status_code, default_code = 409, "in_progress"


class Done(Record, frozen=True):
    request: str  # its digest
    reply: msgspec.Raw


def once(
    request: Request, carry_out: Callable[[], object], has_body: bool, resent_within: timedelta
) -> object:
    """The reply to this user's first request with this key. One that fails does not use the key up."""
    given = request.headers.get(HEADER)
    if request.method == "GET" or not request.user.pk or not (given or resent_within):
        return carry_out()
    asked = digest(request.method, request.get_full_path(), request.data if has_body else None)
    key = digest(request.user.pk, given or asked)
    try:
        receipt = receipts.claim(key, receipts.KEPT_FOR if given else resent_within)
    except receipts.Unfinished:
        raise InProgress(_("The first request with this key is still being carried out.")) from None
    if receipt.answer is not None:
        return _repeat(msgspec.json.decode(receipt.answer, type=Done), asked)
    try:
        reply = carry_out()
    except Exception:
        receipts.release(key)
        raise
    receipts.settle(key, msgspec.json.encode(Done(asked, msgspec.Raw(msgspec.json.encode(reply)))))
    return reply


def _repeat(done: Done, asked: str) -> object:
    if done.request != asked:
        raise KeyReused(_("This key was used for another request. Make a new key for each."))
    return None if bytes(done.reply) == b"null" else done.reply
