"""The parts of a report that are figures and lists."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from rules.core.document import Block, Bullets, Document, Fold, Paragraph, Table, Tone
from rules.core.events import Event, Fate, of_kind
from rules.core.words import N_, Words
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.events import (
    Accounts,
    Conveyance,
    Drilled,
    OwnerChanged,
    Paid,
    Purpose,
    Spent,
    Verdict,
)
from rules.diplomacy3.model.orders import Repay, Restatement
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.write import write
from rules.diplomacy3.show.standings import standings

PURPOSES: dict[Purpose, str] = {
    "building": N_("Building"),
    "ammunition": N_("Ammunition"),
    "attaching": N_("Attaching"),
    "replenishing": N_("Replenishing"),
    "fares": N_("Fares"),
    "training": N_("Training"),
}
_CONVEYANCES: dict[Conveyance, str] = {
    "captured": N_("captured"),
    "ceded": N_("ceded"),
    "returned": N_("handed back"),
    "revolted": N_("went over in a revolt"),
}
_FATES: dict[Fate, tuple[str, Tone]] = {
    Fate.DONE: ("{order} — {cause}", ""),
    Fate.FAILED: (N_("{order} — failed. {cause}"), "bad"),
    Fate.REFUSED: (N_("{order} — refused. {cause}"), "bad"),
}


def changes_of_owner(events: Sequence[Event], words: Words) -> Document:
    rows = tuple(
        (
            words.mention_place(c.place),
            words.mention_faction(c.old),
            words.mention_faction(c.new),
            words(_CONVEYANCES[c.how]),
        )
        for c in of_kind(OwnerChanged, events)
    )
    columns = words("Province"), words("Old owner"), words("New owner"), words("How")
    return (Table("owners", columns, rows),) if rows else ()


def economy(events: Sequence[Event], view: View, words: Words) -> Document:
    transfers: dict[str, Decimal] = defaultdict(Decimal)
    for paid in of_kind(Paid, events):
        transfers[paid.payer] -= paid.amount
        transfers[paid.payee] += paid.amount
    rows = tuple(
        (
            words.mention_faction(a.nation),
            a.income,
            a.upkeep,
            transfers[a.nation],
            nation.treasury,
            nation.ammo,
        )
        for a in sorted(
            of_kind(Accounts, events), key=lambda a: (not view.factions[a.nation].played, -a.income)
        )
        if (nation := view.factions[a.nation]).alive
    )
    columns = (
        words("Nation"),
        words("Income"),
        words("Upkeep"),
        words("Transfers"),
        words("Treasury"),
        words("Ammunition"),
    )
    return (Table("economy", columns, rows),) if rows else ()


def standings_table(view: View, words: Words) -> Document:
    rows = tuple(
        (words.mention_faction(row.faction), row.points, row.land, round(row.strength))
        for row in sorted(standings(view), key=lambda row: not view.factions[row.faction].played)
        if view.factions[row.faction].alive
    )
    return (
        Table("standings", (words("Nation"), words("Points"), words("Provinces"), words("Strength")), rows),
    )


def private_part(events: Sequence[Event], view: View, words: Words) -> Document:
    """Itemised spending, experience and morale: a player's own, or all of them for the GM."""
    blocks: list[Block] = []
    if spent := of_kind(Spent, events):
        purposes = [purpose for purpose in PURPOSES if any(purpose in event.items for event in spent)]
        rows = tuple((words.mention_faction(s.nation), *(s.items.get(p, 0) for p in purposes)) for s in spent)
        columns = words("Nation"), *(words(PURPOSES[purpose]) for purpose in purposes)
        blocks.append(Table("spending", columns, rows, words("Spending")))
    if drilled := of_kind(Drilled, events):
        blocks.append(_services(drilled, view, words))
    idle = N_("{nation:faction} has lost morale and experience by orders that keep meeting no enemy.")
    return (*blocks, *(Paragraph(words(idle, nation=d.nation), "D7.4", "bad") for d in drilled if d.idle))


def _services(drilled: list[Drilled], view: View, words: Words) -> Table:
    def morale(event: Drilled) -> Decimal | str:
        figure = view.dossiers[event.nation].service(event.branch).morale if view.viewer.gm else None
        return figure or words.format_field(event.mood, "cause")

    rows = tuple(
        (
            words.mention_faction(d.nation),
            words.format_field(d.branch, "cause"),
            d.experience,
            d.change,
            morale(d),
        )
        for d in drilled
    )
    columns = words("Nation"), words("Forces"), words("Experience"), words("Change"), words("Morale")
    return Table("services", columns, rows, words("Experience and morale"))


def verdicts(events: Sequence[Event], view: View, words: Words) -> Document:
    """The viewer's own first, then those of nations with players; the rest in one fold, less routine."""
    by_nation: dict[str, list[Verdict]] = defaultdict(list)
    for verdict in of_kind(Verdict, events):
        if view.factions[verdict.faction].played or not _is_routine(verdict):
            by_nation[verdict.faction].append(verdict)
    nations = sorted(
        by_nation, key=lambda id_: (id_ != view.me, not view.factions[id_].played, words.faction(id_))
    )
    played = tuple(
        _orders_of(id_, by_nation[id_], view, words) for id_ in nations if view.factions[id_].played
    )
    rest = tuple(
        _orders_of(id_, by_nation[id_], view, words) for id_ in nations if not view.factions[id_].played
    )
    return (*played, Fold(words("Unplayed nations"), rest)) if rest else played


def _is_routine(verdict: Verdict) -> bool:
    return verdict.fate is Fate.DONE and (
        not verdict.cause or verdict.cause.code in ("untested", "carried_out")
    )


def _orders_of(nation: str, sheet: list[Verdict], view: View, words: Words) -> Fold:
    count = sum(not isinstance(verdict.order, Restatement) for verdict in sheet)
    summary = words.plural(
        "{nation:faction}: {n} order", "{nation:faction}: {n} orders", count, nation=nation
    )
    return Fold(summary, (Bullets(tuple(_verdict(verdict, view, words) for verdict in sheet)),))


def _verdict(verdict: Verdict, view: View, words: Words) -> Paragraph:
    order = write(verdict.order, words) if verdict.order else verdict.text.strip()
    if isinstance(verdict.order, Restatement) and verdict.fate is Fate.DONE:
        text = words("{order} — This only describes the forces, and moved nothing.", order=order)
        return Paragraph(text, "D11", "muted")
    if isinstance(verdict.order, Repay) and (
        overdue := _overdue(view, verdict.faction, verdict.order.nation)
    ):
        text = words("{order} — {sum:n} L could not be paid, and is overdue.", order=order, sum=overdue)
        return Paragraph(text, "D3.6", "bad")
    message, tone = _FATES[verdict.fate]
    text = words(message, order=order, cause=words.explain(verdict.cause) if verdict.cause else "")
    return Paragraph(text, "" if verdict.clause == "D10" else verdict.clause, tone)


def _overdue(view: View, borrower: str, lender: str) -> Decimal:
    return total(loan.overdue for loan in view.loans if (loan.borrower, loan.lender) == (borrower, lender))
