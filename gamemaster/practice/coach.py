"""The lessons of a practice game's first turns, as `practice/lessons.html` shows them."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from gamemaster.atlas.drawing import overlay
from gamemaster.games import scenarios, store
from gamemaster.games.access import current_phase
from gamemaster.games.advance import waiting_for
from gamemaster.games.models import Game
from gamemaster.games.roles import Role
from rules.core.lessons import Lesson
from rules.core.phase import Ending
from rules.core.play import read_sheet


class Step(NamedTuple):
    lesson: Lesson[Any]
    lines: str  # its orders, written out
    sketch: str  # and drawn, for the map


def steps(role: Role, text: str) -> list[Step]:
    """For the sheet so far. None once there is nothing left to teach."""
    game, phase = role.game, current_phase(role)
    if not (game.practice and phase.is_open and role.faction in waiting_for(phase)):
        return []
    if phase.awaiting.ending is Ending.SETTLED:
        told = _("The turn goes on once you have given your answer on the “Battles” page.")
        return [Step(Lesson("matters", _("A battle waits for you"), told), "", "")]
    ruleset, words, view = game.ruleset, game.words, store.load_view(phase, role.viewer)
    if ruleset.tutorial:
        lessons = list(ruleset.tutorial.lessons(view, read_sheet(ruleset, view, text).orders, words))
    else:
        lessons = _first_steps(game) if phase.turn == 1 else []
    if lessons and phase.awaiting.ending is Ending.READY:
        ready = _(
            "Give any other orders that you like, then press “Save, and I am ready”. The bots answer at once."
        )
        lessons.append(Lesson("ready", _("Play the turn"), ready))
    return [
        Step(
            lesson,
            "\n".join(ruleset.write(order, words) for order in lesson.orders),
            overlay(game.board, ruleset.plan(view, lesson.orders, words), words) if lesson.orders else "",
        )
        for lesson in lessons
    ]


def _first_steps(game: Game) -> list[Lesson[Any]]:
    return [Lesson(f"step-{n}", _("First steps"), step) for n, step in enumerate(scenarios.first_steps(game))]
