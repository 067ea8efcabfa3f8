"""Stands between every form and its view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from gamemaster.once import answers, receipts, unsent
from gamemaster.once.tokens import sending_of

CLAIM = "gamemaster.claim"  # its key in `request.META`


@dataclass(frozen=True)
class Claim:
    """A form that this request is carrying out, and how things stood before its view."""

    key: str
    notes: int
    session: str | None


class OnceMiddleware:
    """It comes last, so that a form has passed the CSRF check, and its user is known."""

    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.respond(request)  # a view's exception has become a response by now
        if claim := request.META.get(CLAIM):
            _conclude(request, response, claim)
        return response

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *_rest: Any
    ) -> HttpResponse | None:
        if getattr(view, "csrf_exempt", False) or (sending := sending_of(request)) is None:
            return None
        if sending.writer not in (None, request.user.pk):
            return unsent.turn_back(request, sending)
        try:
            receipt = receipts.claim(sending.key)
        except receipts.Unfinished:
            return render(request, "once/unfinished.html", status=409)
        if receipt.answer is not None:
            unsent.forget(request)
            return answers.repeat(request, receipt)
        notes = len(answers.notes_of(request))
        request.META[CLAIM] = Claim(sending.key, notes, request.session.session_key)
        return None


def _conclude(request: HttpRequest, response: HttpResponse, claim: Claim) -> None:
    notes, session = answers.notes_of(request)[claim.notes :], request.session.session_key
    final = answers.is_final(response, notes)
    if final:
        receipts.settle(
            claim.key, answers.pack(response, notes, None if session == claim.session else session)
        )
    else:
        receipts.release(claim.key)
    if final or response.status_code in (200, 400):  # or else it is back in its own form
        unsent.forget(request)
    unsent.forget_old()
