"""What the orders page shows of a position, in a live game and in a sandbox alike."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from gamemaster.games import acts
from gamemaster.games.models import Game, Phase, Report
from gamemaster.games.roles import Role
from gamemaster.play.assistance import Writer
from gamemaster.reports import drawings, keys, own_cache
from gamemaster.reports.maps import game_map
from rules.core.events import GUEST, Event, Viewer
from rules.core.phase import Awaiting, Ending
from rules.core.scene import Scene


def may_write(role: Role) -> bool:
    """Whether the game takes a sheet from this player now."""
    if role.phase is None or not role.phase.is_open:
        return False
    return role.faction in role.phase.awaiting.factions and role.phase.awaiting.ending is not Ending.SETTLED


class Live(NamedTuple):
    """Where a view and its events come from in a live game."""

    phase: Phase
    report: Report | None
    viewer: Viewer


def position_context(
    game: Game,
    view: Any,
    awaiting: Awaiting,
    faction: str | None,
    text: str | None,
    events: Sequence[Event],
    live: Live | None = None,
) -> dict[str, Any]:
    """For `play/position_page.html`. `text` is the faction's sheet, or none if it may not write now."""
    writing = text is not None

    def show() -> dict[str, Any]:
        return _shown(game, view, awaiting, faction, writing, events, live)

    if live:
        phase = keys.of_phase(live.phase)
        key = ("table", phase, keys.of_report(live.report), faction, writing)
        context, writer = own_cache.value(live.viewer, key, show), Writer(game, view, (live.viewer, phase))
    else:
        context, writer = show(), Writer(game, view)
    context["text"] = text or ""
    return context if text is None else context | writer.understood(writer.read(text))


def _shown(
    game: Game,
    view: Any,
    awaiting: Awaiting,
    faction: str | None,
    writing: bool,
    events: Sequence[Event],
    live: Live | None,
) -> dict[str, Any]:
    """It is kept for each reader, so it must depend on nothing but its arguments."""
    ruleset, words = game.ruleset, game.words
    at_once = awaiting.ending is Ending.SUBMISSION
    traced = () if writing else events  # a writer's own arrows are drawn instead of the last turn's
    if live and not at_once:
        drawn, news = _live_map(view, faction, traced, live), None
    else:  # every move or trial changes the map, and its news is told on the page itself
        scene = _scene(game, view, traced)
        drawn = game_map(game, scene, () if at_once else _home_ground(game, scene.owners, faction))
        news = ruleset.report(events, view, words) if events else None
    return {
        "map": drawn,
        "phase_name": words.explain(awaiting.name),
        "side": faction,
        "at_once": at_once,
        "overview": ruleset.overview(view, faction, words) if faction else (),
        "standings": ruleset.standings(view)[:10],
        "news": news,
        "writing": writing,
        "editor": f"{ruleset.id}/editor.html" if awaiting.editor and writing else "",
    }


def _scene(game: Game, view: Any, traced: Sequence[Event]) -> Scene:
    scene = game.ruleset.scene(view, game.words)
    return scene.under(game.ruleset.trace(traced, game.words)) if traced else scene


def _live_map(view: Any, faction: str | None, traced: Sequence[Event], live: Live) -> SafeString:
    game, secrets = live.phase.game, live.phase.game.ruleset.scene_secrets
    public = drawings.of_phase(live.phase, live.report if traced else None)
    if not traced and secrets(view) == secrets(acts.load_view(live.phase, GUEST)):
        return drawings.linked(
            game, _home_ground(game, public.owners, faction), public.subject, public.digest
        )
    scene = _scene(game, view, traced)
    return drawings.on_page(
        game, scene, _home_ground(game, scene.owners, faction), public.subject, public.digest
    )


def _home_ground(game: Game, owners: Mapping[str, str | None], faction: str | None) -> list[str]:
    """The faction's land, less colonies that would make the first view a whole hemisphere."""
    own = [id_ for id_, owner in owners.items() if faction and owner == faction]
    places = game.board.places
    return [id_ for id_ in own if not (id_ in places and places[id_].overseas)] or own
