"""Resolving a phase from its sheets: the one path of games, cases, sandboxes and replays."""

from collections.abc import Iterable, Mapping, Sequence

from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.orders import Line, O, Problem, Reading, Severity, past_limit
from rules.core.phase import Act, Ending, Resolution, Sheet
from rules.core.position import P
from rules.core.ruleset import Ruleset, V


def read_sheet(ruleset: Ruleset[P, V, O], view: V, text: str) -> Reading[O]:
    if limit := past_limit(text):
        return Reading((Line(1, "", problems=(Problem(Severity.UNREADABLE, limit),)),))
    return ruleset.read(view, text)


def default_sheets(ruleset: Ruleset[P, V, O], position: P, sent: Iterable[str]) -> dict[str, str]:
    """The orders of awaited factions that sent nothing, and of unplayed ones."""
    awaiting = ruleset.awaiting(position)
    if awaiting.ending is Ending.SETTLED:
        return {}
    unplayed = {id_ for id_, faction in position.factions.items() if faction.alive and not faction.played}
    silent = sorted(unplayed.union(awaiting.factions).difference(sent))
    return {id_: ruleset.default_orders(ruleset.view(position, Viewer(id_))) for id_ in silent}


def read_each(ruleset: Ruleset[P, V, O], position: P, texts: Mapping[str, str]) -> dict[str, Reading[O]]:
    return {
        id_: read_sheet(ruleset, ruleset.view(position, Viewer(id_)), text) for id_, text in texts.items()
    }


def ranked(sent: Mapping[str, Reading[O]], defaults: Mapping[str, Reading[O]]) -> dict[str, Sheet[O]]:
    readings = {**sent, **defaults}
    return {id_: Sheet(readings[id_], rank, id_ in sent) for rank, id_ in enumerate(readings)}


def read_sheets(
    ruleset: Ruleset[P, V, O], position: P, sent: Mapping[str, str], defaults: Mapping[str, str]
) -> dict[str, Sheet[O]]:
    return ranked(read_each(ruleset, position, sent), read_each(ruleset, position, defaults))


def play(
    ruleset: Ruleset[P, V, O], position: P, sent: Mapping[str, str], acts: Sequence[Act], dice: Dice
) -> Resolution[P]:
    """`sent` holds each faction's sheet, in the order of their last change."""
    return play_readings(ruleset, position, read_each(ruleset, position, sent), acts, dice)


def play_readings(
    ruleset: Ruleset[P, V, O], position: P, sent: Mapping[str, Reading[O]], acts: Sequence[Act], dice: Dice
) -> Resolution[P]:
    """Like `play`, for sheets that have been read already."""
    defaults = read_each(ruleset, position, default_sheets(ruleset, position, sent))
    return ruleset.resolve(position, ranked(sent, defaults), acts, dice)
