"""The list of what is still to be played, and the next timer."""

from collections.abc import Sequence
from datetime import datetime

from rules.core.phase import Act, Matter, Pending
from rules.core.records import Cause, cause
from rules.lotw.model.battle import Battle
from rules.lotw.model.position import Position
from rules.lotw.turn.battles.closing import shown_progress
from rules.lotw.turn.battles.offers import Offer
from rules.lotw.turn.battles.progress import Front, Progress
from rules.lotw.turn.battles.results import Deed, Hearing


def pending(position: Position, acts: Sequence[Act], now: datetime) -> Pending:
    progress, hours = shown_progress(position, acts), position.house_rules.confirm_hours
    timers = sorted((due, id_) for id_, f in progress.fronts.items() if (due := f.hearing.stands_at(hours)))
    if not timers:
        return Pending(matters(progress))
    return Pending(matters(progress), Act(Deed.STAND.value, timers[0][1], timers[0][0]), timers[-1][0])


def matters(progress: Progress) -> tuple[Matter, ...]:
    first = [front_matter(front) for front in progress.fronts.values() if front.battle.kind != "counter"]
    last = [front_matter(front) for front in progress.fronts.values() if front.battle.kind == "counter"]
    return (*first, *(offer_matter(progress, offer) for offer in progress.earned()), *last)


def title(battle: Battle) -> Cause:
    return cause(f"title_{battle.kind}", places=list(battle.places))


def front_matter(front: Front) -> Matter:
    battle, heard = front.battle, front.hearing
    matter = Matter(battle.id, title(battle), cause("status_no_battle"), tuple(battle.armies), settled=True)
    if front.waits_for:
        borders = [meeting.id for meeting in front.waits_for]
        return matter.but(status=cause("status_waits", borders=", ".join(borders)), settled=False)
    if front.peaceful and len(battle.armies) > 1:
        return matter.but(
            title=cause("title_gathering", places=list(battle.places)),
            status=cause("status_may_protest" if front.undecided else "status_no_battle"),
            waiting_for=tuple(front.undecided),
            settled=not front.undecided,
        )
    if heard.result:
        return matter.but(status=cause("status_won", factions=list(heard.result.winners)))
    return matter if front.peaceful else _being_heard(matter.but(settled=False), heard)


def _being_heard(matter: Matter, heard: Hearing) -> Matter:
    if heard.accused:
        return matter.but(status=cause("status_no_show", factions=list(heard.accused)), disputed=True)
    if heard.objectors:
        return matter.but(status=cause("status_disputed"), disputed=True)
    if heard.report:
        status = cause("status_reported", factions=list(heard.report.winners))
        return matter.but(status=status, waiting_for=tuple(heard.awaited), disputed=heard.contested)
    return matter.but(status=cause("status_to_play"), waiting_for=tuple(heard.present))


def offer_matter(progress: Progress, offer: Offer) -> Matter:
    """That the defender has decided is public; what they decided is not, until all set out together."""
    name = cause("title_offer", place=offer.place)
    if not offer.decided and progress.is_over:
        return Matter(offer.id, name, cause("status_lapsed"), (offer.faction,), settled=True)
    if not offer.decided:
        return Matter(offer.id, name, cause("status_offered"), (offer.faction,), (offer.faction,))
    status = cause("status_decided")
    if progress.counterattacks or progress.is_over:
        status = (
            cause("status_set_out", place=offer.order.target) if offer.order else cause("status_declined")
        )
    return Matter(offer.id, name, status, (offer.faction,), settled=True)
