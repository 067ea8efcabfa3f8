"""The battles of a turn that is over: its report has the results that the players' acts did not give."""

from collections.abc import Sequence
from datetime import datetime

import msgspec

from rules.core.dice import Dice
from rules.core.events import Event, of_kind
from rules.core.phase import Act
from rules.lotw.model.battle import Result
from rules.lotw.model.events import BattleFought
from rules.lotw.model.position import Position
from rules.lotw.turn.battles.automatic import automatic
from rules.lotw.turn.battles.progress import Progress
from rules.lotw.turn.battles.results import Hearing

_CLOSED = "closed"


def closing_act(events: Sequence[Event], at: datetime) -> Act:
    results = {fought.battle.id: fought.result for fought in of_kind(BattleFought, events)}
    return Act(_CLOSED, "", at, values=msgspec.to_builtins(results))


def shown_progress(position: Position, acts: Sequence[Act]) -> Progress:
    closing = next((act for act in acts if act.kind == _CLOSED), None)
    if closing is None:
        return Progress(position, acts)
    results = msgspec.convert(closing.values, dict[str, Result])

    def recorded(heard: Hearing) -> Result:
        # The report leaves out a battle with a single side, for which no die is cast.
        return results.get(heard.battle.id) or automatic(position, heard.battle, Dice(""), heard.absent)

    return Progress(position, acts, recorded)
