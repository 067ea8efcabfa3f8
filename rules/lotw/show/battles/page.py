"""A matter's page, as one viewer sees it."""

from collections.abc import Iterator, Sequence

from rules.core.document import Block, Figures, Heading, Paragraph
from rules.core.entry import MatterPage
from rules.core.events import Viewer
from rules.core.phase import Act
from rules.core.words import N_, Words
from rules.lotw.model import land
from rules.lotw.model.battle import Battle
from rules.lotw.model.position import Position
from rules.lotw.orders.write import write
from rules.lotw.show.battles import account
from rules.lotw.show.battles.forms import form
from rules.lotw.turn.battles.acts import open_to
from rules.lotw.turn.battles.automatic import odds_in
from rules.lotw.turn.battles.closing import shown_progress
from rules.lotw.turn.battles.offers import Offer, offer_id
from rules.lotw.turn.battles.progress import Front, Progress
from rules.lotw.turn.battles.results import Deed

# Counterattacks are left out: they are secret.
_ENTRIES: dict[str, str] = {
    Deed.REPORT: N_("{who} reported a win for {whom:factions}."),
    Deed.CONFIRM: N_("{who} confirmed the result."),
    Deed.DISPUTE: N_("{who} disputed the result."),
    Deed.CLAIM_NO_SHOW: N_("{who} claimed a no-show by {whom:factions}."),
    Deed.PROTEST: N_("{who} protested."),
    Deed.KEEP_PEACE: N_("{who} chose peace."),
    Deed.NAME_CAPTOR: N_("{who} named {whom:factions} to take the province."),
    Deed.RULE: N_("{who} ruled a win for {whom:factions}."),
    Deed.RULE_AUTOMATIC: N_("{who} gave the automatic result."),
    Deed.RULE_NO_SHOW: N_("{who} ruled a no-show by {whom:factions}."),
}
_HAS_OFFER = N_(
    "After holding {place:place}, {who:faction} may counterattack with up to {limit:n} of fresh money."
)
_HAD_OFFER = N_(
    "After holding {place:place}, {who:faction} could counterattack with up to {limit:n} of fresh money."
)


def page(position: Position, acts: Sequence[Act], subject: str, viewer: Viewer, words: Words) -> MatterPage:
    progress = shown_progress(position, acts)
    actor = None if viewer.gm else viewer.faction
    deeds = open_to(progress, subject, actor) if (viewer.gm or actor) and not progress.is_over else []
    forms = tuple(form(progress, subject, deed, actor, words) for deed in deeds)
    if front := progress.fronts.get(subject):
        due = front.hearing.stands_at(position.house_rules.confirm_hours) if front.is_open else None
        return MatterPage(tuple(_front(progress, front, viewer, words)), forms, front.battle.places, due)
    if (offer := progress.offers.get(subject)) and offer.earned:
        return MatterPage(tuple(_offer(progress, offer, viewer, words)), forms, (offer.place, *offer.targets))
    return MatterPage((Paragraph(words("No battle is needed")),))


def _front(progress: Progress, front: Front, viewer: Viewer, words: Words) -> Iterator[Block]:
    battle, heard = front.battle, front.hearing
    if not front.peaceful:
        yield _facts(battle, words)
    yield account.forces(battle, heard.result or heard.report, words)
    yield from _state(progress, front, words)
    if not front.is_open and battle.kind != "meeting" and (captor := progress.captures.get(battle.places[0])):
        yield Paragraph(_capture(progress, battle.places[0], captor, words), "L3.4")
    offer = progress.offers.get(offer_id(battle.id))
    if offer and not offer.earned:
        yield from _decision(offer, viewer, words)
    if entries := [act for act in progress.acts[battle.id] if act.kind in _ENTRIES]:
        yield Heading(words("So far"))
        for act in entries:
            yield from _entry(act, words)


def _capture(progress: Progress, place: str, captor: str, words: Words) -> str:
    if progress.is_over:
        return f"{words('{place:place} falls to {new:faction}', place=place, new=captor)}."
    return words("As things stand, the province goes to {who:faction}.", who=captor)


def _facts(battle: Battle, words: Words) -> Figures:
    attacker = [(words("Attacker"), words.mention_faction(battle.attacker))] if battle.attacker else []
    host = words("Host"), words.mention_faction(battle.host)
    return Figures((*attacker, host, (words("Battlefield"), account.ground(battle, words))))


def _state(progress: Progress, front: Front, words: Words) -> Iterator[Block]:
    heard = front.hearing
    if front.waits_for:
        for meeting in front.waits_for:
            text = words(
                "Who fights here depends on the meeting battle between {ends:places}.", ends=meeting.places
            )
            yield Paragraph(text, "L3.2")
    elif front.peaceful:
        final = len(front.battle.armies) == 1 or progress.is_over or progress.counterattacks
        yield Paragraph(
            words("No battle is needed") if final else words("No battle, unless somebody protests"), "L3.1"
        )
    elif heard.result:
        yield from account.outcome(heard.result, words)
    elif heard.report:
        yield Paragraph(
            words("This result awaits confirmation from {who:factions}.", who=heard.awaited), "L3.4"
        )
    else:
        yield from _how_to_play(progress.position, front, words)


def _how_to_play(position: Position, front: Front, words: Words) -> Iterator[Paragraph]:
    battle = front.battle
    yield Paragraph(
        words("Agree a time, fight with at most the money shown, and report the result here."), "L3.3"
    )
    if battle.alone:
        yield Paragraph(
            words("In a rebel province each faction fights alone, so there is one winner."), "L4.5"
        )
    chances = "; ".join(
        f"{words.join(map(words.faction, side.side))} {words.number(side.percent)}%"
        for side in odds_in(position, battle, front.hearing.absent)
    )
    yield Paragraph(
        words("If it is not played, the dice decide: {chances}.", chances=chances), "L3.6", "muted"
    )


def _entry(act: Act, words: Words) -> Iterator[Paragraph]:
    values = act.values
    who = words.faction(act.faction) if act.faction else words("The GM")
    whom = values.get("winners") or values.get("absent") or [values.get("captor")]
    parts = [words(_ENTRIES[act.kind], who=who, whom=whom)]
    parts += [
        f"{words('Survivors: {who:faction}', who=winner)} – {words.number(left)}."
        for winner in values.get("winners", ())
        if (left := values.get(f"survivors_{winner}")) is not None
    ]
    yield Paragraph(" ".join(parts))
    if note := values.get("link") or values.get("reason"):
        yield Paragraph(note)


def _offer(progress: Progress, offer: Offer, viewer: Viewer, words: Words) -> Iterator[Block]:
    past = bool(progress.counterattacks) or progress.is_over
    text = words(_HAD_OFFER if past else _HAS_OFFER, place=offer.place, who=offer.faction, limit=offer.limit)
    yield Paragraph(text, "L3.7")
    if not past:
        for target in offer.targets:
            defenders = sum(amount for id_, amount in progress.money[target].items() if id_ != offer.faction)
            text = words("Defenders in {place:place}: {money:n}.", place=target, money=defenders)
            walls = (
                land.has_walls(progress.position, target) and defenders and target not in progress.captures
            )
            yield Paragraph(f"{text} {words('Large stone walls')}." if walls else text)
    if past and not viewer.is_privy_to(offer.faction):  # an order that was not carried out stays secret
        offer, viewer = offer.but(given=(offer.order,) if offer.order else ()), Viewer(offer.faction)
    yield from _decision(offer, viewer, words)


def _decision(offer: Offer, viewer: Viewer, words: Words) -> Iterator[Paragraph]:
    if not viewer.is_privy_to(offer.faction):
        return
    for order in offer.given:
        passed_over = offer.earned and order != offer.order
        yield Paragraph(
            words("Ordered: {order}", order=write(order, words)), "L3.7", "muted" if passed_over else ""
        )
        if offer.earned and order.amount > offer.limit:
            text = words(
                "A counterattack takes only fresh money that survived: at most {limit:n}.", limit=offer.limit
            )
            yield Paragraph(text, "L3.7", "bad")
    if offer.declined and not offer.order:
        yield Paragraph(words("The counterattack is declined."), "L3.7")
