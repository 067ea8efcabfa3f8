"""The files of public maps. Whoever asks, they are drawn from what a guest may know."""

import re

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import translation

from gamemaster.atlas.drawing import STEPS
from gamemaster.games.access import for_anyone
from gamemaster.games.models import Game
from gamemaster.games.roles import Role
from gamemaster.reports import copies, drawings, packed
from rules.core.events import GUEST
from rules.core.scene import Scene
from rules.core.words import LANGUAGES

_SUBJECT = re.compile(r"report-([0-9]{1,9})|phase-([0-9]{1,9})(?:-([0-9]{1,9}))?")


@for_anyone
def drawing(
    request: HttpRequest, role: Role, subject: str, language: str, digest: str, still: bool = False
) -> HttpResponse:
    """A page from before an upgrade or a battle's result names an old digest, and gets today's map."""
    game, keep = role.game, packed.FOR_GOOD
    if language not in LANGUAGES:
        raise Http404("There is no such language.")
    step = _step(request.GET.get("step", "0")) if still else None
    if (body := drawings.kept(game, digest, step)) is None:
        with translation.override(language):
            scene = _public_scene(game, subject)
            body = drawings.drawn(game, scene, step)
            keep = keep if drawings.digest(game, scene) == digest else "no-cache"
    kind = "image/svg+xml" if still else "text/javascript; charset=utf-8"
    return packed.response(request, body, kind, f"{packed.keepers(game)}, {keep}")


def _step(asked: str) -> int:
    if asked not in map(str, STEPS):
        raise Http404("There is no such step of zoom.")
    return int(asked)


def _public_scene(game: Game, subject: str) -> Scene:
    if (named := _SUBJECT.fullmatch(subject)) is None:
        raise Http404("There is no such map.")
    number, serial, traced = named.groups()
    if number:
        return copies.story(get_object_or_404(game.reports, number=number), GUEST).scene
    report = get_object_or_404(game.reports, number=traced) if traced else None
    return drawings.public_scene(get_object_or_404(game.phases, serial=serial), report)
