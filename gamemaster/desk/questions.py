"""Asking the GM before an act whose cost the form did not show. It needs no JavaScript."""

from hashlib import sha256
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from gamemaster.games.access import page
from gamemaster.games.roles import Role

ANSWER = "agreed"  # the field that names the question which a form answers


class Question(NamedTuple):
    title: str
    button: str
    costs: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Agreeing to one question is not agreeing to another, when things have changed meanwhile."""
        return sha256("\n".join((self.title, *self.costs)).encode()).hexdigest()[:16]


def ask(request: HttpRequest, role: Role, question: Question | None, *, back: str) -> HttpResponse | None:
    """A page that asks, and can send the form again; none if there is no question, or it is answered."""
    if question is None or request.POST.get(ANSWER) == question.key:
        return None
    sent = [
        (name, value)
        for name, values in request.POST.lists()
        if name not in (ANSWER, "csrfmiddlewaretoken")
        for value in values
    ]
    return page(request, role, "desk/question.html", question=question, sent=sent, back=back)
