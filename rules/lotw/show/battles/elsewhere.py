"""Battles are fought in Rome: Total War (L3.3): who must meet for one, and what it leaves behind."""

from collections import Counter
from collections.abc import Sequence

from rules.core.document import Cell
from rules.core.elsewhere import Elsewhere
from rules.core.events import Event, of_kind
from rules.core.phase import Act
from rules.core.words import Words
from rules.lotw.model.events import BattleFought
from rules.lotw.model.position import Position
from rules.lotw.turn.battles.closing import shown_progress
from rules.lotw.turn.battles.results import Deed


def to_meet(position: Position, acts: Sequence[Act], subject: str) -> tuple[str, ...]:
    """A battle whose result is disputed may be fought again."""
    front = shown_progress(position, acts).fronts.get(subject)
    if front is None or not front.is_open or front.waits_for:
        return ()
    heard = front.hearing
    return () if heard.report and not heard.objectors else tuple(heard.present)


def tally(events: Sequence[Event], words: Words) -> dict[str, dict[str, Cell]]:
    """Whoever is not among a battle's winners has lost it (L3.4), if only by absence (L3.5)."""
    wins, losses = Counter[str](), Counter[str]()
    for fought in of_kind(BattleFought, events):
        for faction in fought.battle.armies:
            (wins if faction in fought.result.winners else losses)[faction] += 1
    fighters = wins + losses
    return {
        words("Battles won"): {faction: wins[faction] for faction in fighters},
        words("Battles lost"): {faction: losses[faction] for faction in fighters},
    }


ELSEWHERE = Elsewhere(
    to_meet=to_meet,
    no_show=Deed.CLAIM_NO_SHOW.value,
    with_files=(Deed.REPORT.value, Deed.DISPUTE.value),
    replay_suffixes=(".rpy", ".zip"),
    clauses=("L3.3", "L3.4", "L3.5", "L3.6"),
)
