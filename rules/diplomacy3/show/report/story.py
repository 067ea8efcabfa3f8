"""The turn's lead: its battles and conquests in the terms of the shared story, and the news of its own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rules.core.events import Event, of_kind
from rules.core.story import lead
from rules.core.story.deeds import Capture, Clash, Deeds, Item, Past, Telling, rounded
from rules.core.story.teller import Teller
from rules.core.words import N_, Words
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.events import Battle, Defeated, LoanMade, OwnerChanged, Settled, StrengthChanged
from rules.diplomacy3.model.view import View
from rules.diplomacy3.show.report import battles, headlines
from rules.diplomacy3.show.standings import standings

REMEMBERED = ("Battle", "OwnerChanged")


def story(events: Sequence[Event], view: View, past: Past, words: Words) -> Telling:
    played = {id_ for id_, nation in view.factions.items() if nation.played}
    earlier = {turn: _deeds(old, view) for turn, old in past.events.items()}
    teller = Teller(_deeds(events, view), earlier, past, played, words)
    own = [
        Item(100 if view.winners else 1, headlines.headline(events, view, words)),
        *lead.incidents(events, past.turn, words),
        *_settlements(events, teller),
        *_dealings(events, teller),
    ]
    return lead.tell(teller, own, standings(view), view.house_rules.points_to_win)


def _deeds(events: Sequence[Event], view: View) -> Deeds:
    captures = (
        Capture(each.place, each.old, each.new, each.capital, view.factions[each.new].capital == each.place)
        for each in of_kind(OwnerChanged, events)
        if each.how == "captured"
    )
    return Deeds(
        clashes=tuple(map(_clash, of_kind(Battle, events))),
        captures=tuple(captures),
        fallen=tuple(defeat.nation for defeat in of_kind(Defeated, events)),
    )


def _clash(battle: Battle) -> Clash:
    sides = battle.sides
    won = sides[:1] if battle.stage == "interception" else [side for side in sides if side.won]
    return Clash(
        kind="convoy" if battle.stage == "interception" else battle.stage,
        places=battle.places,
        sides=tuple(side.nations for side in sides),
        forces=tuple(side.strength for side in sides),
        losses=tuple(side.loss for side in sides),
        winners=tuple(nation for side in won for nation in side.nations) if len(won) < len(sides) else (),
        holder=battle.defender,
        upset=battles.against_the_odds(battle),
        unprepared=all(unit.role == "unprepared" for unit in sides[-1].contingents),
    )


def _settlements(events: Sequence[Event], teller: Teller) -> Iterator[Item]:
    for settled in of_kind(Settled, events):
        text = teller.words(headlines.TERMS[settled.terms], victor=settled.victor, nation=settled.nation)
        yield Item(
            75 if settled.nation in teller.played else 49 if settled.terms == "vassal" else 38,
            text,
            f"{text}.",
        )


def _dealings(events: Sequence[Event], teller: Teller) -> Iterator[Item]:
    """Of loans, only those between players are news."""
    words = teller.words
    handed: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for change in of_kind(OwnerChanged, events):
        handed[change.how, change.old, change.new].append(change.place)
    for (how, old, new), places in handed.items():
        if how in ("ceded", "revolted"):
            revolt = N_("A revolt costs {old:acc} {places:object}, to the gain of {new:gen}")
            text = words(headlines.CEDES if how == "ceded" else revolt, old=old, new=new, places=places)
            yield Item(42, text, f"{text}.")
    surrenders = [each for each in of_kind(StrengthChanged, events) if each.why == "surrendered"]
    for nation in sorted({each.nation for each in surrenders if each.nation not in teller.deeds.fallen}):
        if nation in teller.played:
            lost = rounded(-total(each.change for each in surrenders if each.nation == nation))
            told = words("Troops of {who:gen} lay down their arms, {lost:n} strong.", who=nation, lost=lost)
            yield Item(34, words("Troops of {who:gen} surrender", who=nation), told)
    for loan in of_kind(LoanMade, events):
        if loan.borrower in teller.played:
            text = words(headlines.LENDS, lender=loan.lender, borrower=loan.borrower, amount=loan.amount)
            yield Item(15, text, f"{text}.")
