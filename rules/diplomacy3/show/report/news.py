"""The parts of a report that are sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from rules.core.document import Bullets, Document, Figures, Paragraph, Table
from rules.core.events import Event, of_kind
from rules.core.records import cause
from rules.core.words import N_, Words
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.events import (
    Battle,
    Defeated,
    LoanMade,
    Moved,
    OwnerChanged,
    Paid,
    PermissionChanged,
    Settled,
    StrengthChanged,
    Won,
)
from rules.diplomacy3.model.points import ANNEXATION_POINTS, VASSAL_POINTS
from rules.diplomacy3.model.view import View
from rules.diplomacy3.show.report import battles
from rules.diplomacy3.show.report.headlines import TERMS
from rules.diplomacy3.show.report.headlines import headline as headline  # released under this name
from rules.diplomacy3.show.standings import standings

_LOSSES = {
    "surrendered": (
        N_("{nation:faction} loses {strength:n} strength by surrender in {place:place}."),
        "D6.8",
    ),
    "expelled": (
        N_("{nation:faction} loses {strength:n} strength on the long way to {place:place}."),
        "D2.2",
    ),
}
_PAYMENTS = {
    "gift": N_("{payer:faction} gives {payee:faction} {amount:n} L."),
    "repayment": N_("{payer:faction} pays {payee:faction} {amount:n} L of its debts."),
    "tribute": N_("{payer:faction} pays {payee:faction} {amount:n} L in tribute."),
}
_FINAL_RANKS = 10


def figures(events: Sequence[Event], words: Words) -> Document:
    fought = of_kind(Battle, events)
    taken = sum(change.how == "captured" for change in of_kind(OwnerChanged, events))
    lost = round(total(map(battles.bloodshed, fought)))
    items = (words("Battles"), len(fought)), (words("Provinces taken"), taken), (words("Strength lost"), lost)
    return (Figures(items),) if fought or taken else ()


def _bullets(items: Iterable[Paragraph]) -> Document:
    listed = tuple(items)
    return (Bullets(listed),) if listed else ()


def ending(events: Sequence[Event], view: View, words: Words) -> Document:
    """The final report: who won and how, and where the leaders' points came from."""
    won = next(iter(of_kind(Won, events)), None)
    if not won:
        return ()
    why = cause(
        "won_on_points" if won.by == "points" else "won_by_dominance", winners=won.winners, points=won.points
    )
    columns = (
        words("Nation"),
        words("Provinces"),
        words("Capitals"),
        words("Annexations"),
        words("Vassals"),
        words("Points"),
    )
    held = ground.holdings(view)
    rows = []
    for standing in standings(view)[:_FINAL_RANKS]:
        honours = view.factions[standing.faction].honours
        capitals = sum(view.factions[other].size for other in honours.capitals)
        kept = capitals, ANNEXATION_POINTS * len(honours.annexations), VASSAL_POINTS * len(honours.vassals)
        rows.append(
            (words.mention_faction(standing.faction), len(held[standing.faction]), *kept, standing.points)
        )
    table = Table("final-points", columns, tuple(rows), words("Where the points came from"))
    return Paragraph(words.explain(why), "D9.4", "good"), table


def fates(events: Sequence[Event], words: Words) -> Document:
    items = []
    for defeat in of_kind(Defeated, events):
        text = words("{nation:faction} has lost its last province.", nation=defeat.nation)
        if defeat.victor:
            text += " " + words(
                "{victor:faction} holds its capital, and decides its fate.", victor=defeat.victor
            )
        text += " " + words(
            "Its units, money and ammunition are gone, and any debts that it owed or was owed are cancelled."
        )
        items.append(Paragraph(text, defeat.clause, "bad"))
    items += [Paragraph(_settlement(event, words), event.clause) for event in of_kind(Settled, events)]
    return _bullets(items)


def _settlement(event: Settled, words: Words) -> str:
    text = words(TERMS[event.terms], victor=event.victor, nation=event.nation) + "."
    if event.points_lost_by:
        text += " " + words(
            "The {points:n} points for making it a vassal before no longer count for {nations:factions}.",
            points=VASSAL_POINTS,
            nations=event.points_lost_by,
        )
    return text + " " + words("The indemnity is {sum:n} L.", sum=event.indemnity) if event.indemnity else text


def setbacks(events: Sequence[Event], words: Words) -> Document:
    return _bullets((*_retreats(events, words), *_losses(events, words)))


def _retreats(events: Sequence[Event], words: Words) -> Iterator[Paragraph]:
    columns: dict[tuple[str, tuple[str, ...], str], dict[str, None]] = defaultdict(dict)
    for moved in of_kind(Moved, events):
        if moved.manner == "retreat":
            columns[moved.nation, moved.path, moved.clause].update(dict.fromkeys(moved.kinds))
    for (nation, (old, new), clause), kinds in columns.items():
        units = words.join(words.explain(cause(kind)) for kind in kinds)
        message = N_("{nation:faction} withdraws from {old:place} to {new:place}: {units}.")
        yield Paragraph(words(message, nation=nation, old=old, new=new, units=units), clause)


def _losses(events: Sequence[Event], words: Words) -> Iterator[Paragraph]:
    lost: dict[tuple[str, str, str], Decimal] = defaultdict(Decimal)
    for change in of_kind(StrengthChanged, events):
        if change.why in _LOSSES:
            lost[change.why, change.nation, change.place] -= change.change
    for (why, nation, place), strength in lost.items():
        message, clause = _LOSSES[why]
        yield Paragraph(words(message, nation=nation, place=place, strength=strength), clause, "bad")


def dealings(events: Sequence[Event], words: Words) -> Document:
    items = [
        Paragraph(_permission(event, words), event.clause) for event in of_kind(PermissionChanged, events)
    ]
    items += [Paragraph(_loan(event, words), event.clause) for event in of_kind(LoanMade, events)]
    items += [
        Paragraph(
            words(_PAYMENTS[paid.why], payer=paid.payer, payee=paid.payee, amount=paid.amount), paid.clause
        )
        for paid in of_kind(Paid, events)
        if paid.why in _PAYMENTS
    ]
    return _bullets(items)


def _permission(event: PermissionChanged, words: Words) -> str:
    if event.allowed:
        return words(
            "{host:faction} opens its ground to {guest:faction}.", host=event.host, guest=event.guest
        )
    return words("{host:faction} closes its ground to {guest:faction}.", host=event.host, guest=event.guest)


def _loan(loan: LoanMade, words: Words) -> str:
    text = words.plural(
        "{lender:faction} lends {borrower:faction} {amount:n} L at {rate:n}% for {n} turn.",
        "{lender:faction} lends {borrower:faction} {amount:n} L at {rate:n}% for {n} turns.",
        loan.turns,
        lender=loan.lender,
        borrower=loan.borrower,
        amount=loan.amount,
        rate=loan.rate,
    )
    if loan.drawn_among:
        return (
            text
            + " "
            + words("Dice chose among the equal bids of {bidders:factions}.", bidders=loan.drawn_among)
        )
    return text
