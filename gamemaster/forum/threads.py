"""Finding a game's public threads, saved or not."""

import msgspec
from django.urls import reverse

from gamemaster.forum.models import Thread
from gamemaster.games import acts
from gamemaster.games.models import Game, Phase, Report
from rules.core.phase import Matter

STANDING = (Thread.Kind.ANNOUNCEMENTS, Thread.Kind.PROPOSALS, Thread.Kind.AGORA)


def standing(game: Game, kind: str) -> Thread:
    return saved(Thread(game=game, kind=kind, slug=kind))


def of_report(report: Report) -> Thread:
    slug = f"report-{report.number}"
    return saved(Thread(game=report.game, kind=Thread.Kind.REPORT, slug=slug, report=report))


def of_matter(phase: Phase, matter: Matter) -> Thread:
    """By turn and not by phase, so that it outlives a correction or a rollback."""
    about = {"turn": phase.turn, "id": matter.id, "title": msgspec.to_builtins(matter.title)}
    slug = f"battle-{phase.turn}-{matter.id}"
    return saved(Thread(game=phase.game, kind=Thread.Kind.MATTER, slug=slug, matter=about))


def saved(thread: Thread) -> Thread:
    """The thread as it is stored, if it is."""
    return thread.game.threads.filter(slug=thread.slug).first() or thread


def find(game: Game, slug: str) -> Thread | None:
    if thread := game.threads.exclude(kind=Thread.Kind.LETTER).filter(slug=slug).first():
        return thread
    match slug.split("-", 2):
        case [kind] if kind in STANDING:
            return standing(game, kind)
        case ["report", number] if is_number(number):
            report = game.reports.exclude(published_at=None).filter(number=int(number)).first()
            return of_report(report) if report else None
        case ["battle", turn, id_] if is_number(turn):
            found = find_matter(game, int(turn), id_)
            return of_matter(*found) if found else None
    return None


def is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def find_matter(game: Game, turn: int, id_: str) -> tuple[Phase, Matter] | None:
    """None if a rollback undid it."""
    phases = game.phases.filter(turn=turn, superseded=False).exclude(state=Phase.State.REPLACED)
    return next(((p, matter) for p in phases for matter in acts.pending(p).matters if matter.id == id_), None)


def subject_address(thread: Thread) -> str:
    """Of the report or the battle that it is about, if there is one."""
    about = thread.matter
    if about and find_matter(thread.game, about["turn"], about["id"]):
        return reverse("play:matter_of_turn", args=[thread.game.code, about["turn"], about["id"]])
    return thread.report.get_absolute_url() if thread.report else ""
