"""Finding a game's public threads, saved or not."""

import msgspec

from gamemaster.forum.models import Thread
from gamemaster.games import acts
from gamemaster.games.models import Game, Phase, Report
from gamemaster.games.roles import Role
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


def find(role: Role, slug: str) -> Thread | None:
    game, phase = role.game, role.phase
    if thread := game.threads.exclude(kind=Thread.Kind.LETTER).filter(slug=slug).first():
        return thread
    match slug.split("-", 2):
        case [kind] if kind in STANDING:
            return standing(game, kind)
        case ["report", number]:
            reports = game.reports.exclude(published_at=None)
            return next((of_report(report) for report in reports if str(report.number) == number), None)
        case ["battle", turn, id_] if phase and turn == str(phase.turn):
            return next((of_matter(phase, m) for m in acts.pending(phase).matters if m.id == id_), None)
    return None


def is_open(role: Role, thread: Thread) -> bool:
    """Whether it is about a matter that still has a page."""
    phase, about = role.phase, thread.matter
    if not (phase and about and about["turn"] == phase.turn):
        return False
    return any(matter.id == about["id"] for matter in acts.pending(phase).matters)
