"""The warnings of a forecast."""

from collections.abc import Iterator

from rules.core.document import Paragraph
from rules.core.events import of_kind
from rules.core.words import N_, Words
from rules.diplomacy3.model import power, prices
from rules.diplomacy3.model.clauses import CLAUSE_OF
from rules.diplomacy3.model.events import Moved, OwnerChanged, StrengthChanged
from rules.diplomacy3.model.forces import OFFENSIVE
from rules.diplomacy3.model.orders import CORPS, Kind
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.orders.write import write
from rules.diplomacy3.show.forecast.exposure import exposure
from rules.diplomacy3.show.forecast.rehearsal import Rehearsal


def dangers(rehearsal: Rehearsal, words: Words) -> Iterator[Paragraph]:
    for warnings in (exposure, _refused, _ammunition, _cut_off, _unwelcome, _revolts, _idle):
        yield from warnings(rehearsal, words)


def _refused(rehearsal: Rehearsal, words: Words) -> Iterator[Paragraph]:
    """The budget tells of those that cannot be paid for."""
    for entry in rehearsal.entries:
        if entry.refused and entry.cause.code != "cannot_pay":
            text = words(
                "{order} — would be refused. {cause}",
                order=write(entry.order, words),
                cause=words.explain(entry.cause),
            )
            yield Paragraph(text, CLAUSE_OF[entry.cause.code], "bad")


def _ammunition(rehearsal: Rehearsal, words: Words) -> Iterator[Paragraph]:
    view, forces = rehearsal.view, rehearsal.forces
    stock = view.factions[view.me].ammo
    need = prices.ammunition(
        (force for force in forces if force.task and force.task.duty in OFFENSIVE), view.house_rules
    )
    if need > stock:
        text = words(
            "Your attacks may need {need:n} ammunition and you have {stock:n}, so they may "
            "fight at {share:n}%.",
            need=need,
            stock=stock,
            share=round(100 * power.supply(stock, need)),
        )
        yield Paragraph(text, "D6.2", "bad")
    elif (
        everyone := prices.ammunition((force for force in forces if force.kind in CORPS), view.house_rules)
    ) > stock:
        text = words(
            "One battle of all your troops takes {need:n} ammunition, and you have {stock:n}.",
            need=everyone,
            stock=stock,
        )
        yield Paragraph(text, "D6.2")


def _cut_off(rehearsal: Rehearsal, words: Words) -> Iterator[Paragraph]:
    failing, winning = (
        _out_of_contact(rehearsal.ending(victorious=victorious), rehearsal.view.me)
        for victorious in (False, True)
    )
    for parts, message in (
        (failing & winning, N_("Troops of army {army} in {places:places} will be cut off from their HQ.")),
        (
            winning - failing,
            N_("If your attacks succeed, troops of army {army} in {places:places} will be cut off."),
        ),
        (
            failing - winning,
            N_("If your attacks fail, troops of army {army} in {places:places} will be cut off."),
        ),
    ):
        for army in sorted({army for army, _ in parts}):
            places = sorted(place for its, place in parts if its == army)
            yield Paragraph(words(message, army=army, places=places), "D4.4", "bad")


def _out_of_contact(turn: Turn, nation: str) -> set[tuple[int, str]]:
    return {(force.army, force.place) for force in turn.forces if force.owner == nation and force.cut_off}


def _unwelcome(rehearsal: Rehearsal, words: Words) -> Iterator[Paragraph]:
    events, me = rehearsal.turn.events, rehearsal.view.me
    expelled = (move.path for move in of_kind(Moved, events) if move.nation == me and move.clause == "D2.2")
    for old, new in dict.fromkeys(expelled):
        text = N_("Your units may not stay in {old:place}, and will be moved to {new:place}.")
        yield Paragraph(words(text, old=old, new=new), "D2.2", "bad")
    lost = {c.place for c in of_kind(StrengthChanged, events) if c.nation == me and c.why == "surrendered"}
    if lost:
        yield Paragraph(
            words("Your units in {places:places} will surrender.", places=sorted(lost)), "D4.4", "bad"
        )


def _revolts(rehearsal: Rehearsal, words: Words) -> Iterator[Paragraph]:
    changes = of_kind(OwnerChanged, rehearsal.turn.events)
    if places := [each.place for each in changes if each.clause == "D1.4" and each.old == rehearsal.view.me]:
        text = words("With no troops left there, you will lose {places:places} to a revolt.", places=places)
        yield Paragraph(text, "D1.4", "bad")


def _idle(rehearsal: Rehearsal, words: Words) -> Iterator[Paragraph]:
    rules, forces = rehearsal.view.house_rules, rehearsal.forces
    for hq in (force for force in forces if force.kind is Kind.HQ):
        troops = [force for force in forces if force.army == hq.army and force.kind in CORPS]
        if places := sorted({force.place for force in troops if not force.task and not force.replenishing}):
            text = words(
                "Army {army} has troops without orders, and so unprepared, in {places:places}.",
                army=hq.army,
                places=places,
            )
            yield Paragraph(text, "D6.4")
        duties = {force.task.duty for force in troops if force.task}
        attacking = hq.idle_attacks + 1 >= rules.idle_attack_turns and duties & {"attack", "landing"}
        if attacking or (hq.idle_defences + 1 >= rules.idle_defence_turns and "defence" in duties):
            text = words(
                "If army {army} meets no enemy this turn, you will lose morale and experience.", army=hq.army
            )
            yield Paragraph(text, "D7.4", "bad")
