"""What an act answers. If it has changed since the page was read, the act is not taken."""

from collections.abc import Sequence

from rules.core.phase import Act
from rules.lotw.model.position import Position
from rules.lotw.turn.battles.closing import shown_progress


def facts(position: Position, acts: Sequence[Act], subject: str) -> tuple[object, ...]:
    """Another player's confirmation is left out, since it changes no result. So is every secret."""
    progress = shown_progress(position, acts)
    if front := progress.fronts.get(subject):
        heard = front.hearing
        said = heard.report, heard.result, bool(heard.objectors), heard.accused, heard.absent
        return front.battle, front.peaceful, front.claimants, *said
    offer = progress.offers.get(subject)
    return (offer.limit, {target: progress.money[target] for target in offer.targets}) if offer else ()
