"""A topic's subject is hidden with its first post."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from gamemaster.forum.models import Thread
from gamemaster.games.models import Game
from gamemaster.games.roles import Role


def topics(game: Game) -> QuerySet[Thread]:
    return game.threads.filter(kind=Thread.Kind.TOPIC, posts__number=1, posts__hidden=True)


def title_for(role: Role, thread: Thread) -> str:
    """The GM still sees what was hidden."""
    struck = thread.kind == Thread.Kind.TOPIC and topics(role.game).filter(pk=thread.pk).exists()
    return _("Hidden topic") if struck and not role.is_gm else thread.title


def strike_subjects(game: Game, threads: list[dict[str, Any]], log: list[dict[str, Any]]) -> None:
    """From the rows of a public export. The log names a thread by its subject."""
    subjects = dict(topics(game).values_list("pk", "subject"))
    for thread in threads:
        if thread["id"] in subjects:
            thread["subject"] = ""
    for entry in log:
        if entry["values"].get("thread") in subjects.values():
            entry["values"]["thread"] = "…"
