"""A public map as a file of its own, which is drawn once for all readers and which browsers keep.

Its address names a subject, from which any host can draw it, and a digest of all that goes into the drawing.
A reader whose map has a secret on it gets that map inside their page instead.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec
from django.utils.safestring import SafeString

from gamemaster.atlas import drawing
from gamemaster.games import acts, report_events
from gamemaster.games.display import path_of
from gamemaster.games.models import Game, Phase, Report
from gamemaster.language import active_language
from gamemaster.reports import keys, maps, packed
from gamemaster.reports.file_cache import PAGES, code_version
from rules.core.events import GUEST
from rules.core.scene import Scene


class Public(NamedTuple):
    """What a page needs to know of a phase's public map."""

    subject: str
    digest: str
    owners: Mapping[str, str | None]


def digest(game: Game, scene: Scene) -> str:
    made_of = (code_version(), keys.of_board(game.board), active_language(), scene)
    return hashlib.sha256(msgspec.json.encode(made_of, enc_hook=dict)).hexdigest()[:20]


def on_page(game: Game, scene: Scene, focus: Iterable[str], subject: str, public: str) -> SafeString:
    """`public` is the digest of the subject as a guest sees it."""
    if digest(game, scene) != public:
        return maps.game_map(game, scene, focus)
    return linked(game, focus, subject, public)


def linked(game: Game, focus: Iterable[str], subject: str, public: str) -> SafeString:
    script, still = (
        path_of(name, game.code, subject, active_language(), public)
        for name in ("reports:drawing", "reports:still_drawing")
    )
    shapes = maps.geometry_url(game, active_language())
    return drawing.linked_map(
        game.board, geometry_url=shapes, script_url=script, still_url=still, focus=focus
    )


def of_phase(phase: Phase, traced: Report | None = None) -> Public:
    """With the arrows of the report `traced`."""

    def make() -> Public:
        subject, scene = (
            f"phase-{phase.serial}" + (f"-{traced.number}" if traced else ""),
            public_scene(phase, traced),
        )
        return Public(subject, digest(phase.game, scene), dict(scene.owners))

    return PAGES.value(("phase", keys.of_phase(phase), keys.of_report(traced)), make)


def public_scene(phase: Phase, traced: Report | None) -> Scene:
    ruleset, words = phase.game.ruleset, phase.game.words
    scene = ruleset.scene(acts.load_view(phase, GUEST), words)
    return scene.under(ruleset.trace(report_events.load(traced, GUEST), words)) if traced else scene


def kept(game: Game, its_digest: str, step: int | None) -> bytes | None:
    return PAGES.get(("drawing", game.code, its_digest, step))


def drawn(game: Game, public: Scene, step: int | None = None) -> bytes:
    """Packed: the script that `linked_map` loads or, with a step of zoom, its still."""

    def draw() -> str:
        board, words = game.board, game.words
        if step is not None:
            return drawing.still_file(board, public, words, step)
        layers = drawing.live_layers(board, public, words, maps.geometry_url(game, words.language))
        return f"document.currentScript.layers = {json.dumps(layers, ensure_ascii=False)};"

    key = ("drawing", game.code, digest(game, public), step)
    return PAGES.get_or_make(key, lambda: packed.pack(draw().encode()))
