"""Resolving a phase from the text of its sheets: the one path of games, cases, sandboxes and replays."""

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


def read_sheets(
    ruleset: Ruleset[P, V, O], position: P, sent: Mapping[str, str], defaults: Mapping[str, str]
) -> dict[str, Sheet[O]]:
    return {
        id_: Sheet(read_sheet(ruleset, ruleset.view(position, Viewer(id_)), text), rank, id_ in sent)
        for rank, (id_, text) in enumerate({**sent, **defaults}.items())
    }


def play(
    ruleset: Ruleset[P, V, O], position: P, sent: Mapping[str, str], acts: Sequence[Act], dice: Dice
) -> Resolution[P]:
    """`sent` holds each faction's sheet, in the order of their last change."""
    sheets = read_sheets(ruleset, position, sent, default_sheets(ruleset, position, sent))
    return ruleset.resolve(position, sheets, acts, dice)
