"""Who may do what about a battle. The pages offer exactly what `check` accepts."""

import re
from collections.abc import Iterator, Sequence

from rules.core.phase import Act
from rules.core.records import Refusal
from rules.lotw.model import land, routes
from rules.lotw.model.position import Position, War
from rules.lotw.turn.battles import results
from rules.lotw.turn.battles.offers import Offer, offer_id
from rules.lotw.turn.battles.progress import Front, Progress
from rules.lotw.turn.battles.results import Deed, Hearing

MAX_TEXT = 500
_RESULTS = (Deed.REPORT, *results.RULINGS)
_LINK = re.compile(r"https?://[^\s/]+\S*", re.IGNORECASE)


def open_to(progress: Progress, subject: str, faction: str | None) -> list[Deed]:
    """With no faction, the GM's rulings."""
    if front := progress.fronts.get(subject):
        return list(_rulings(progress, front) if faction is None else _deeds(progress, front, faction))
    offer = progress.offers.get(subject)
    if not offer or not offer.earned or offer.decided:
        return []
    return {None: [Deed.DECLINE], offer.faction: [Deed.COUNTERATTACK, Deed.DECLINE]}.get(faction, [])


def _deeds(progress: Progress, front: Front, faction: str) -> Iterator[Deed]:
    battle = front.battle
    if front.is_open and not front.waits_for and faction in front.hearing.present:
        yield from _testimony(front.hearing, faction)
    if _may_still_protest(progress, front) and may_protest(
        progress.position, progress.war, faction, battle.places[0]
    ):
        yield Deed.PROTEST
    if faction in front.undecided and not front.waits_for:
        yield Deed.KEEP_PEACE
    if faction in front.claimants and len(front.claimants) > 1 and not _built_upon(progress, front):
        yield Deed.NAME_CAPTOR
    offer = progress.offers.get(offer_id(battle.id))
    if offer and offer.faction == faction and not offer.earned:
        yield from (Deed.COUNTERATTACK, Deed.DECLINE)


def _testimony(heard: Hearing, faction: str) -> Iterator[Deed]:
    if faction in heard.awaited:
        yield Deed.CONFIRM
    if heard.report and faction not in heard.objectors:
        yield Deed.DISPUTE
    # A report cannot be replaced until it is disputed, so nobody confirms one that they have not seen.
    if not heard.report or heard.objectors:
        yield from (Deed.REPORT, Deed.CLAIM_NO_SHOW)


def _rulings(progress: Progress, front: Front) -> Iterator[Deed]:
    if front.waits_for or _built_upon(progress, front):
        return
    if not front.peaceful:
        yield from results.RULINGS
    if front.undecided:
        yield Deed.KEEP_PEACE
    if len(front.claimants) > 1:
        yield Deed.NAME_CAPTOR


def _may_still_protest(progress: Progress, front: Front) -> bool:
    gathering = front.battle.kind == "province" and len(front.battle.armies) > 1
    return gathering and front.peaceful and not front.waits_for and not progress.counterattacks


def may_protest(position: Position, war: War, faction: str, place: str) -> bool:
    """The owner may, and so may anyone with enough money there that did not come by sea this turn (L2.4)."""
    there = sum(army.strength for army in position.armies if (army.owner, army.place) == (faction, place))
    landed = sum(
        march.amount
        for march in war.marches
        if (march.faction, march.target) == (faction, place)
        and routes.is_landing(position.board, march.origin, place)
    )
    return land.holder(position, place) == faction or there - landed >= land.least_attack(
        faction, position.house_rules
    )


def _built_upon(progress: Progress, front: Front) -> bool:
    """Later battles have been fought on this result, so that only a rollback can change it."""
    battle = front.battle
    if battle.kind == "counter" or front.is_open:
        return False
    later = [id_ for id_, other in progress.fronts.items() if other.battle.kind == "counter"]
    if battle.kind == "meeting":
        later += battle.places
    return any(act.kind in _RESULTS for id_ in later for act in progress.acts[id_])


def check(position: Position, acts: Sequence[Act], act: Act) -> None:
    progress = Progress(position, acts)
    front = progress.fronts.get(act.subject)
    due = front.hearing.stands_at(position.house_rules.confirm_hours) if front else None
    if act.kind == Deed.STAND and act.faction is None and due and act.at >= due:
        return
    if act.kind not in open_to(progress, act.subject, act.faction):
        raise Refusal("not_open")
    if act.kind == Deed.DISPUTE and due and act.at >= due:
        raise Refusal("too_late_to_dispute", hours=position.house_rules.confirm_hours)
    if act.kind == Deed.COUNTERATTACK:
        _check_counterattack(progress.offer_in(act.subject), act)
    elif front:
        _check_values(front, act)


def _check_values(front: Front, act: Act) -> None:
    if act.kind in (Deed.DISPUTE, *results.RULINGS):
        _text(act, "reason")
    match act.kind:
        case Deed.REPORT:
            results.survivors(front.battle, front.hearing.present, act.values)
            if (link := _text(act, "link")) and not _LINK.fullmatch(link):
                raise Refusal("bad_link")
        case Deed.RULE:
            results.survivors(front.battle, front.battle.armies, act.values)
        case Deed.CLAIM_NO_SHOW | Deed.RULE_NO_SHOW:
            if act.faction in results.absentees(front.battle, act.values):
                raise Refusal("name_absentees")
        case Deed.NAME_CAPTOR if act.values.get("captor") not in front.claimants:
            raise Refusal("bad_captor", factions=front.claimants)


def _text(act: Act, name: str) -> str:
    text = act.values.get(name) or ""
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise Refusal("text_too_long", limit=MAX_TEXT)
    return text


def _check_counterattack(offer: Offer, act: Act) -> None:
    amount = act.values.get("amount")
    if act.values.get("target") not in offer.targets:
        raise Refusal("bad_counter_target", places=list(offer.targets))
    if type(amount) is not int or amount <= 0:
        raise Refusal("not_positive")
    if amount < offer.least:
        raise Refusal("attack_too_small", least=offer.least)
    if amount > offer.limit:
        raise Refusal("counter_too_large", limit=offer.limit)
