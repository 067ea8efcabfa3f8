"""What the orders page shows of a position, in a live game and in a sandbox alike."""

from collections.abc import Sequence
from typing import Any

from gamemaster.games.models import Game
from gamemaster.games.roles import Role
from gamemaster.play.assistance import Writer
from gamemaster.reports.maps import game_map
from rules.core.events import Event
from rules.core.phase import Awaiting, Ending
from rules.core.scene import Scene


def may_write(role: Role) -> bool:
    """Whether the game takes a sheet from this player now."""
    if role.phase is None or not role.phase.is_open:
        return False
    return role.faction in role.phase.awaiting.factions and role.phase.awaiting.ending is not Ending.SETTLED


def position_context(
    game: Game, view: Any, awaiting: Awaiting, faction: str | None, text: str | None, events: Sequence[Event]
) -> dict[str, Any]:
    """For `play/position_page.html`. `text` is the faction's sheet, or none if it may not write now."""
    ruleset, words = game.ruleset, game.words
    scene = ruleset.scene(view, words)
    at_once = awaiting.ending is Ending.SUBMISSION
    # A writer's own arrows are drawn instead of the last turn's.
    traced = ruleset.trace(events, words) if text is None else Scene()
    context = {
        "map": game_map(game, scene.under(traced), () if at_once else _home_ground(game, scene, faction)),
        "phase_name": words.explain(awaiting.name),
        "side": faction,
        "at_once": at_once,
        "overview": ruleset.overview(view, faction, words) if faction else (),
        "standings": ruleset.standings(view)[:10],
        "news": ruleset.report(events, view, words) if events else None,
        "writing": text is not None,
        "text": text or "",
        "editor": f"{ruleset.id}/editor.html" if awaiting.editor and text is not None else "",
    }
    if text is None:
        return context
    writer = Writer(game, view)
    return context | writer.understood(writer.read(text))


def _home_ground(game: Game, scene: Scene, faction: str | None) -> list[str]:
    """The faction's land, less colonies that would make the first view a whole hemisphere."""
    own = [id_ for id_, owner in scene.owners.items() if faction and owner == faction]
    places = game.board.places
    return [id_ for id_ in own if not (id_ in places and places[id_].overseas)] or own
