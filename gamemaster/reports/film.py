"""An ended game's map, turn by turn, as a GIF. The first reader asks for it, and a worker draws it once."""

import logging
from datetime import timedelta
from subprocess import SubprocessError

from django.conf import settings
from django.db.models import F
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from gamemaster import jobs
from gamemaster.atlas import stills
from gamemaster.games import store
from gamemaster.games.models import Game, Phase, Report
from gamemaster.mapmaking import shrinking
from gamemaster.press.models import Film
from gamemaster.reports import history
from gamemaster.reports.turn_names import turn_name
from gamemaster.uploads import store as uploads
from rules.core.events import GUEST
from rules.core.records import FileError
from rules.core.scene import Scene

TASK = "gamemaster.reports.tasks.sweep"
SIZE, MOST_FRAMES, LARGEST = (900, 560), 25, 2_000_000  # pixels, frames and bytes
TRIES, RETRY_AFTER = 3, timedelta(minutes=10)


def url(last: Report) -> str:
    """With the report's number, since a game whose end is rolled back ends again another way."""
    return settings.SITE_URL + reverse("reports:film", args=[last.game.code, last.number])


def ask_for(last: Report) -> Film:
    film, new = Film.objects.get_or_create(report=last)
    if new:
        jobs.hasten(TASK)
    return film


def is_due() -> bool:
    return Film.objects.filter(due_at__lte=timezone.now()).exists()


def draw_next() -> None:
    """Moving `due_at` on claims the row, so no two workers draw one film and a dead one's is drawn later."""
    now = timezone.now()
    if (film := Film.objects.filter(due_at__lte=now).order_by("due_at").first()) is None:
        return
    row = Film.objects.filter(pk=film.pk)
    if film.tries >= TRIES:
        row.update(due_at=None)
    elif row.filter(tries=film.tries).update(due_at=now + RETRY_AFTER, tries=F("tries") + 1):
        try:
            with translation.override(film.report.game.language):
                row.update(data=_drawn(film.report), due_at=None)
        except (SubprocessError, FileError):
            logging.getLogger(__name__).exception("The film of game %s was not drawn", film.report.game.code)


def _drawn(last: Report) -> bytes:
    game = last.game
    reports = spaced(list(history.standing_reports(game).filter(number__lte=last.number)), MOST_FRAMES - 1)
    captions = [_("Where it all began"), *(turn_name(report.turn, game) for report in reports)]
    scenes = [_land(game, phase) for phase in (history.first_phase(game), *(each.after for each in reports))]
    contested = [id_ for id_ in game.board.places if len({scene.owners.get(id_) for scene in scenes}) > 1]
    words, under = game.words, uploads.under(game.board)
    frames = [
        stills.png(
            game.board, scene, words, SIZE, focus=contested, caption=caption, realms=True, underneath=under
        )
        for scene, caption in zip(scenes, captions, strict=True)
    ]
    return shrinking.gif(frames, LARGEST)


def spaced(reports: list[Report], most: int) -> list[Report]:
    """Evenly through the game, and ending with the last."""
    count = min(len(reports), most)
    return [reports[len(reports) * step // count - 1] for step in range(1, count + 1)]


def _land(game: Game, phase: Phase) -> Scene:
    """Without the armies, which would only flicker. On a grid, what stands on it is all there is to see."""
    scene, geometry = game.ruleset.scene(store.load_view(phase, GUEST), game.words), game.board.file.geometry
    return scene if geometry and geometry.grid else Scene(scene.owners, patches=scene.patches)
