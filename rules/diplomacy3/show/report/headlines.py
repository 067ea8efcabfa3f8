"""The biggest event of a turn. Only public events count, so every reader has the same headline."""

from collections.abc import Iterator, Sequence
from itertools import chain

from rules.core.events import Event, of_kind
from rules.core.words import N_, Words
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
    Terms,
    Verdict,
    Won,
)
from rules.diplomacy3.model.view import View
from rules.diplomacy3.show.report import battles

TERMS: dict[Terms, str] = {
    "annexed": N_("{victor:nom} {victor:annexes|annex} {nation:acc}"),
    "vassal": N_("{nation:nom} {nation:becomes|become} a vassal of {victor:gen}"),
    "restored": N_("{victor:nom} {victor:restores|restore} {nation:acc}"),
    "released": N_("{nation:nom} {nation:is|are} no longer a vassal of {victor:gen}"),
}
CEDES = N_("{old:nom} {old:cedes|cede} {places:object} to {new:dat}")
LENDS = N_("{lender:nom} {lender:lends|lend} {borrower:dat} {amount:n} L")
_BLOODLESS = {
    "stand_off": N_("A stand-off at {place:place}"),
    "intercepted": N_("A convoy of {nations:factions} is turned back in {place:place}"),
}
_MUSTERS = {"built": N_("New units for {nation:gen}"), "disbanded": N_("{nation:faction} disbands units")}


def headline(events: Sequence[Event], view: View, words: Words) -> str:
    if view.turn == 1:
        return words("The armies take their places")
    biggest_first = chain(
        _fates(events, view, words),
        _war(events, words),
        _dealings(events, words),
        _preparations(events, words),
    )
    return next(biggest_first, words("All is quiet"))


def _fates(events: Sequence[Event], view: View, words: Words) -> Iterator[str]:
    def weight(nation: str) -> tuple[bool, int]:
        return view.factions[nation].played, view.factions[nation].size

    for won in of_kind(Won, events):
        yield words("Victory for {winners:factions}", winners=won.winners)
    captures = [change for change in of_kind(OwnerChanged, events) if change.how == "captured"]
    for played in (True, False):  # the fall of a player's capital is more news than the end of a minor nation
        for defeat in sorted(of_kind(Defeated, events), key=lambda event: weight(event.nation), reverse=True):
            if view.factions[defeat.nation].played == played:
                yield words("{nation:faction} is defeated", nation=defeat.nation)
        for fall in sorted(captures, key=lambda event: weight(event.old), reverse=True):
            if fall.capital and view.factions[fall.old].played == played:
                yield words(
                    "{new:faction} takes {place:place}, the capital of {old:faction}",
                    new=fall.new,
                    old=fall.old,
                    place=fall.place,
                )
    for settled in sorted(of_kind(Settled, events), key=lambda event: weight(event.nation), reverse=True):
        yield words(TERMS[settled.terms], victor=settled.victor, nation=settled.nation)


def _war(events: Sequence[Event], words: Words) -> Iterator[str]:
    for battle in sorted(of_kind(Battle, events), key=battles.bloodshed, reverse=True):
        yield battles.outcome(battle, words)
    for change in of_kind(OwnerChanged, events):
        if change.how == "captured":
            yield words("{nation:faction} takes {place:place}", nation=change.new, place=change.place)
    for verdict in of_kind(Verdict, events):
        if (why := verdict.cause) and why.code in _BLOODLESS:
            yield words(_BLOODLESS[why.code], nations=[verdict.faction], place=why.values["place"])


def _dealings(events: Sequence[Event], words: Words) -> Iterator[str]:
    """Tribute, interest and the loan market come by the calendar, and are no news."""
    cessions = [change for change in of_kind(OwnerChanged, events) if change.how == "ceded"]
    for first in cessions:
        places = [change.place for change in cessions if (change.old, change.new) == (first.old, first.new)]
        yield words(CEDES, old=first.old, new=first.new, places=places)
    for loss in of_kind(StrengthChanged, events):
        if loss.why == "surrendered":
            message = N_("Units of {nation:faction} surrender in {place:place}")
            yield words(message, nation=loss.nation, place=loss.place)
    for change in of_kind(PermissionChanged, events):
        message = (
            N_("{host:nom} {host:opens its|open their} ground to {guest:dat}")
            if change.allowed
            else N_("{host:nom} {host:closes its|close their} ground to {guest:dat}")
        )
        yield words(message, host=change.host, guest=change.guest)
    for loan in sorted(of_kind(LoanMade, events), key=lambda event: event.amount, reverse=True):
        yield words(LENDS, lender=loan.lender, borrower=loan.borrower, amount=loan.amount)
    for paid in sorted(of_kind(Paid, events), key=lambda event: event.amount, reverse=True):
        if paid.why == "gift":
            message = N_("{payer:faction} gives {payee:faction} {amount:n} L")
            yield words(message, payer=paid.payer, payee=paid.payee, amount=paid.amount)


def _preparations(events: Sequence[Event], words: Words) -> Iterator[str]:
    movers = {move.nation for move in of_kind(Moved, events) if move.manner != "support"}
    if len(movers) > 1:
        yield words("Forces of several nations are on the move")
    for nation in movers:
        yield words("Forces of {nation:gen} are on the move", nation=nation)
    for change in sorted(of_kind(StrengthChanged, events), key=lambda event: abs(event.change), reverse=True):
        if change.why in _MUSTERS:
            yield words(_MUSTERS[change.why], nation=change.nation)
