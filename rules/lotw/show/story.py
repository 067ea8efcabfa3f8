"""A report's lead: its battles and conquests in the terms of the shared story, and the news of its own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rules.core.events import Event, of_kind
from rules.core.story import lead
from rules.core.story.deeds import Capture, Clash, Deeds, Item, Past, Telling
from rules.core.story.teller import Teller
from rules.core.words import N_, Words
from rules.lotw.model import goal, land
from rules.lotw.model.battle import Battle, Result
from rules.lotw.model.events import BattleAhead, BattleFought, Died, OwnerChanged, Paid, PlagueDeclared, Won
from rules.lotw.model.view import View
from rules.lotw.show import news
from rules.lotw.show.battles import account
from rules.lotw.show.standings import standings

REMEMBERED = ("BattleAhead", "BattleFought", "OwnerChanged")
# By how a province changed hands: the weight of the news, and its words.
_WITHOUT_A_FIGHT = {
    "revolted": (50, N_("{old:nom} {old:loses|lose} {places:object} to a revolt")),
    "pacified": (44, N_("{new:nom} {new:subdues|subdue} the rebels and {new:gains|gain} {places:object}")),
    "given": (42, N_("{old:nom} {old:cedes|cede} {places:object} to {new:dat}")),
    "abandoned": (42, N_("{old:nom} {old:leaves|leave} {places:object} to the rebels")),
}


def story(events: Sequence[Event], view: View, past: Past, words: Words) -> Telling:
    world, deeds = view.world, _deeds(events, view, words)
    played = {id_ for id_, faction in world.factions.items() if faction.played} | {*deeds.fallen}
    earlier = {turn: _deeds(old, view, words) for turn, old in past.events.items()}
    teller = Teller(deeds, earlier, past, played, words)
    own = [
        Item(100 if of_kind(Won, events) else 1, _plain_headline(events, words)),
        *lead.incidents(events, past.turn, words),
        *_changes(events, words),
    ]
    if plagued := [event.faction for event in of_kind(PlagueDeclared, events)]:
        told = words("Nobody may enter the land of {who:gen} while the plague lasts.", who=plagued)
        own.append(Item(64, words("Plague strikes {who:acc}", who=plagued), told))
    return lead.tell(teller, own, standings(view), goal.provinces_needed(world))


def _plain_headline(events: Sequence[Event], words: Words) -> str:
    """A turn with no battle still has its second report, which is not to repeat the first."""
    headline = news.headline(events, words)
    quiet = headline == words("All is quiet")
    return words("The armies are paid") if quiet and of_kind(Paid, events) else headline


def _deeds(events: Sequence[Event], view: View, words: Words) -> Deeds:
    changes = of_kind(OwnerChanged, events)
    owners = {change.place: change.old for change in reversed(changes)}

    def holder(battle: Battle) -> str | None:
        place = battle.places[0]
        return None if battle.kind == "meeting" else owners.get(place, land.owner(view.world, place))

    ahead = (
        _ahead(each.battle, holder(each.battle)) for each in of_kind(BattleAhead, events) if not each.waits
    )
    fought = (
        _fought(each.battle, each.result, holder(each.battle), words)
        for each in of_kind(BattleFought, events)
    )
    captures = (
        Capture(each.place, each.old, each.new, each.walls == "razed", each.walls == "rebuilt")
        for each in changes
        if each.how == "captured" and each.old and each.new
    )
    return Deeds(
        clashes=tuple(clash for clash in (*ahead, *fought) if len(clash.sides) > 1 and all(clash.sides)),
        captures=tuple(captures),
        fallen=tuple(event.faction for event in of_kind(Died, events)),
    )


def _ahead(battle: Battle, holder: str | None) -> Clash:
    return Clash(
        kind="meeting" if battle.kind == "meeting" else "province",
        places=battle.places,
        sides=battle.sides,
        forces=tuple(sum(battle.armies[faction] for faction in side) for side in battle.sides),
        holder=holder,
        fought=False,
    )


def _fought(battle: Battle, result: Result, holder: str | None, words: Words) -> Clash:
    """Players may have formed any teams, so the sides are the winners and the rest."""
    losers = tuple(faction for faction in battle.armies if faction not in result.winners)
    clash = _ahead(battle.but(sides=(result.winners, losers)), holder)
    won, beaten = clash.forces
    strongest = max((battle.armies[faction] for faction in losers), default=0)
    return clash.but(
        fought=True,
        winners=result.winners,
        note=account.reason(result, words),
        losses=(won - sum(result.survivors.values()), beaten),
        upset=won < strongest and not (result.absent or battle.walls),
    )


def _changes(events: Sequence[Event], words: Words) -> Iterator[Item]:
    groups: dict[tuple[str, str | None, str | None], list[str]] = defaultdict(list)
    for change in of_kind(OwnerChanged, events):
        if change.how in _WITHOUT_A_FIGHT and (change.old or change.how == "pacified"):
            groups[change.how, change.old, change.new].append(change.place)
    for (how, old, new), places in groups.items():
        weight, message = _WITHOUT_A_FIGHT[how]
        text = words(message, old=old, new=new, places=places)
        yield Item(weight, text, f"{text}.")
