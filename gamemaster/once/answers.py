"""What a form was answered, kept so that its resend can be answered alike."""

from datetime import timedelta
from typing import Any

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import rotate_token
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from gamemaster.once.models import Receipt
from rules.core.records import Record

DOUBLE_CLICK = timedelta(seconds=10)  # who resends later may have meant something new, and is told
SENT_BEFORE = _("This form had been sent before, so it was not carried out again.")
Note = tuple[int, str]  # a message's level and text


class Answer(Record, frozen=True):
    status: int
    headers: dict[str, str]
    body: bytes
    notes: list[Note]
    session: str | None  # if it began one, whose cookie a browser drops with the first click's answer


def carried_out(response: HttpResponse) -> HttpResponse:
    """For a view that changes something and answers with a page. Other pages are previews or refusals."""
    response.__dict__["carried_out"] = True
    return response


def is_final(response: HttpResponse, notes: list[Note]) -> bool:
    """Whether the form was carried out. A redirect says so, unless it brings an error."""
    if "Location" in response:
        return all(level < messages.ERROR for level, _text in notes)
    return hasattr(response, "carried_out")


def notes_of(request: HttpRequest) -> list[Note]:
    """The messages that wait for the next page. They go on waiting."""
    waiting: Any = messages.get_messages(request)
    if waiting.used:
        return []
    for message in waiting:
        message.message = str(message)  # Django stores a message that has been read only as a string
    notes = [(message.level, "".join(message.message)) for message in waiting]  # msgspec takes no safe string
    waiting.used = False
    return notes


def pack(response: HttpResponse, notes: list[Note], session: str | None) -> bytes:
    answer = Answer(response.status_code, dict(response.headers), response.content, notes, session)
    return msgspec.msgpack.encode(answer)


def repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    answer = msgspec.msgpack.decode(receipt.answer or b"", type=Answer)
    if answer.session:
        request.session = type(request.session)(answer.session)
        request.session.modified = True
        rotate_token(request)
    if "Location" not in answer.headers:
        return HttpResponse(answer.body, status=answer.status, headers=answer.headers)
    late, waiting = timezone.now() - receipt.at > DOUBLE_CLICK, notes_of(request)
    for note in [(messages.WARNING, str(SENT_BEFORE))] if late else answer.notes:
        if note not in waiting:
            messages.add_message(request, *note)
    return HttpResponseRedirect(answer.headers["Location"], status=answer.status)
