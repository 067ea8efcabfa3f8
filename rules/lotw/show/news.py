"""One sentence for each event, and the headline from the biggest."""

from collections.abc import Sequence

from rules.core.events import Event, Fate
from rules.core.words import N_, Words
from rules.lotw.model import events as happened
from rules.lotw.model import land
from rules.lotw.model.events import OwnerChanged
from rules.lotw.model.orders import Allow, Forbid, Give, Swap
from rules.lotw.show.battles.pending import title

_CHANGES = {
    "captured": N_("{place:place} falls to {new:faction}"),
    "pacified": N_("{place:place} is pacified by {new:faction}"),
    "given": N_("{place:place} is handed to {new:faction}"),
    "revolted": N_("{place:place} revolts against {old:faction}"),
    "abandoned": N_("{place:place} is left to the rebels"),
}
_WALLS = {"razed": N_("The capital's walls are razed."), "rebuilt": N_("The capital's walls stand again.")}


def item(event: Event, words: Words) -> str:
    walls = f" {words(_WALLS[event.walls])}" if isinstance(event, OwnerChanged) and event.walls else ""
    return f"{_sentence(event, words)}.{walls}"


def headline(events: Sequence[Event], words: Words) -> str:
    biggest = max(events, key=_weight, default=None)
    match biggest:
        case happened.BattleAhead():
            return words.explain(title(biggest.battle))
        case happened.BattleFought():
            won = words("Won by {factions:factions}", factions=biggest.result.winners)
            return f"{words.explain(title(biggest.battle))}. {won}"
        case happened.CapitalChosen():
            return words("The capitals are chosen")
        case happened.Marched():
            return words("Armies are on the march")
        case happened.Unrest():
            return words("Unrest in {place:place}", place=biggest.place)
        case happened.SheetClosed(fined=True):
            return words("The GM fines {who:faction}", who=biggest.faction)
        case happened.Verdict(fate=Fate.DONE, order=Give() | Swap() as deal):
            return words("{place:place} is promised to {who:faction}", place=deal.place, who=deal.faction)
        case happened.Verdict(fate=Fate.DONE, order=Allow() | Forbid() as order):
            return permission(biggest.faction, order, words)
    return _sentence(biggest, words) if biggest and _weight(biggest)[0] else words("All is quiet")


def permission(host: str, order: Allow | Forbid, words: Words) -> str:
    """How things stand after the order, which may have changed nothing."""
    if isinstance(order, Allow):
        return words("{who:faction} may enter the land of {host:faction}", who=order.faction, host=host)
    return words("{who:faction} may not enter the land of {host:faction}", who=order.faction, host=host)


def _weight(event: Event) -> tuple[int, int]:
    match event:
        case happened.Won():
            return 9, 0
        case happened.Died():
            return 8, 0
        case happened.PlagueDeclared() | OwnerChanged(walls="razed" | "rebuilt"):
            return 7, 0
        case OwnerChanged():
            return 6, event.how == "captured"
        case happened.BattleAhead(waits=True):  # it may never be fought
            return 5, 0
        case happened.BattleAhead() | happened.BattleFought():
            return 5, sum(event.battle.armies.values())
        case happened.Marched() | happened.CapitalChosen():
            return 4, 0
        case happened.Verdict(fate=Fate.DONE, order=Give() | Swap()) | happened.Dismissed():
            return 4, 1
        case happened.DealVoid() | happened.CaptureBarred() | happened.StandInChosen():
            return 3, 0
        case happened.Unrest() | happened.Pacifying() | happened.Counterattacked():
            return 2, 0
        case happened.Verdict(fate=Fate.DONE, order=Allow() | Forbid()) | happened.SheetClosed(fined=True):
            return 1, 0
    return 0, 0


def _sentence(event: Event, words: Words) -> str:
    """Without its full stop, so that it can be a headline."""
    match event:
        case OwnerChanged():
            return words(_CHANGES[event.how], place=event.place, old=event.old, new=event.new)
        case happened.Won(winners=winners):
            return words("The world belongs to {who:dat}", who=winners) if winners else words("Nobody wins")
        case happened.Died(faction=who):
            return words("The end of {who:faction}: the last province is lost", who=who)
        case happened.Dismissed(faction=who):
            return words("The GM removed the absent player of {who:faction}", who=who)
        case happened.CapitalChosen(faction=who, place=place):
            return f"{words.faction(who)}: {words.place(place)}"
        case happened.StandInChosen(faction=who, place=place):
            return words("{who:faction}: {place:place} serves in place of the capital", who=who, place=place)
        case happened.PlagueDeclared(faction=who):
            return words("Plague closes the land of {who:faction}", who=who)
        case happened.Fled():
            return _flight(event, words)
        case happened.Scattered(faction=who, place=place, amount=amount):
            text = N_("{who:faction}: {money:n} in {place:place} is too little to attack, and scatters")
            return words(text, who=who, money=amount, place=place)
        case happened.Counterattacked(march=march):
            values = {
                "who": march.faction,
                "money": march.amount,
                "origin": march.origin,
                "target": march.target,
            }
            return words(
                "{who:faction}: {money:n} struck back from {origin:place} into {target:place}", **values
            )
        case happened.CaptureBarred(faction=who, place=place):
            return words(
                "{place:place} does not border the land of {who:faction}, so it is not won",
                who=who,
                place=place,
            )
        case happened.DealVoid(deal=deal):
            text = N_("{place:place} does not pass to {who:faction}: a province in the deal was lost")
            return words(text, place=deal.place, who=deal.receiver)
        case happened.Unrest(faction=who, place=place):
            text = N_(
                "{who:faction}: {place:place} is below its garrison, and revolts next turn unless refilled"
            )
            return words(text, who=who, place=place)
        case happened.Pacifying(faction=who, place=place, held=held):
            text = N_("Being pacified by {who:faction}: turn {held} of {needed} is done")
            return f"{words.place(place)}. {words(text, who=who, held=held, needed=land.TURNS_TO_PACIFY)}"
    raise TypeError(event)


def _flight(event: happened.Fled, words: Words) -> str:
    values = {"who": event.faction, "money": event.amount, "place": event.place, "refuge": event.refuge}
    if event.refuge:
        return words("{who:faction}: {money:n} fled from {place:place} into {refuge:place}", **values)
    return words("{who:faction}: {money:n} could not leave {place:place}, and died", **values)
