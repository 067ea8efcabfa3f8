"""What a report means for one faction. With a guest's events and view it holds no secret."""

from collections.abc import Iterator, Sequence

from rules.core.document import Paragraph
from rules.core.events import Event, Fate, Verdict, of_kind
from rules.core.story import briefing as shared
from rules.core.story.deeds import rounded
from rules.core.words import N_, Words
from rules.lotw.model import land, money, routes
from rules.lotw.model.events import (
    BattleAhead,
    BattleFought,
    CaptureBarred,
    OwnerChanged,
    Scattered,
    SheetClosed,
)
from rules.lotw.model.orders import Counterattack
from rules.lotw.model.position import Position
from rules.lotw.model.view import View
from rules.lotw.orders.write import write
from rules.lotw.show import news, race

MOST_THREATS = 3


def briefing(events: Sequence[Event], view: View, faction: str, words: Words) -> shared.Briefing:
    world = view.world
    planning = world.war is None and land.is_played(world, faction)
    return shared.Briefing(
        fortunes=(*_fortunes(events, faction, words), *shared.befallen(events, faction, words)),
        failed=tuple(
            shared.failed_orders(
                [v for v in of_kind(Verdict, events) if _was_needed(v)], faction, write, words
            )
        ),
        threats=tuple(_threats(world, faction, words)) if planning else (),
        due=(
            *(_to_fight(events, faction, words) if world.war else ()),
            *(_pacifying(world, faction, words) if planning else ()),
            *shared.looming(events, faction, words),
        ),
    )


def _was_needed(verdict: Verdict) -> bool:
    """A counterattack is ordered just in case, and mostly fails for want of an attack."""
    return not (verdict.fate is Fate.FAILED and isinstance(verdict.order, Counterattack))


def _fortunes(events: Sequence[Event], faction: str, words: Words) -> Iterator[Paragraph]:
    changes = sorted(of_kind(OwnerChanged, events), key=lambda change: not change.walls)
    fought = [each for each in of_kind(BattleFought, events) if faction in each.battle.armies]
    lost = {each.battle.places: each for each in fought if faction not in each.result.winners}
    for change in changes:
        if change.old == faction:
            yield _loss(change, faction, lost.get((change.place,)), words)
    if gained := [change.place for change in changes if change.new == faction]:
        yield Paragraph(words("You gained {places:object}.", places=gained), tone="good")
    told = {(change.place,) for change in changes if faction in (change.old, change.new)}
    yield from (_battle(each, faction, words) for each in fought if each.battle.places not in told)
    for event in events:
        if isinstance(event, CaptureBarred | Scattered) and event.faction == faction:
            yield Paragraph(news.item(event, words), event.clause)
    if any(sheet.faction == faction and not sheet.sent for sheet in of_kind(SheetClosed, events)):
        yield Paragraph(words("No sheet came, so the armies stayed."), "L2.6")


def _loss(change: OwnerChanged, faction: str, fought: BattleFought | None, words: Words) -> Paragraph:
    values = {"place": change.place, "who": change.new}
    if change.new is None:
        garrisoned = change.how != "revolted" or change.clause != "L4.4"
        text = (
            N_("You lost {place:object} in a revolt.")
            if garrisoned
            else N_("You lost {place:object} in a revolt: its garrison was too small for too long.")
        )
        return Paragraph(words(text, **values), change.clause, "bad")
    if change.how == "given":
        return Paragraph(words("You handed {place:object} to {who:dat}.", **values), change.clause)
    text = (
        N_("You lost {place:object}, your capital, to {who:dat}: {why}.")
        if change.walls == "razed"
        else N_("You lost {place:object} to {who:dat}: {why}.")
    )
    why = _why_beaten(fought, faction, words) if fought else words("none of your troops stayed to defend it")
    return Paragraph(words(text, why=why, **values), change.clause, "bad")


def _why_beaten(fought: BattleFought, faction: str, words: Words) -> str:
    armies, result = fought.battle.armies, fought.result
    if faction in result.absent:
        return words("you did not turn up for the battle")
    ours, theirs = rounded(armies[faction]), rounded(sum(armies[winner] for winner in result.winners))
    odds = next((each for each in result.odds if faction in each.side), None)
    if odds and not odds.faces:
        return words(
            "you had {ours:n} against {theirs:n}, too little for any chance", ours=ours, theirs=theirs
        )
    if odds:
        text = N_("you had {ours:n} against {theirs:n}, and your chance of {chance}% did not come up")
        return words(text, ours=ours, theirs=theirs, chance=round(odds.percent))
    return words("your {ours:n} lost on the field to {theirs:n}", ours=ours, theirs=theirs)


def _battle(fought: BattleFought, faction: str, words: Words) -> Paragraph:
    battle, result = fought.battle, fought.result
    where = " – ".join(map(words.place, battle.places))
    if faction in result.winners:
        foes = [other for other in battle.armies if other not in result.winners]
        lost = rounded(battle.armies[faction] - result.survivors[faction])
        text = words("{where}: you beat {whom:acc}, and lost {lost:n}.", where=where, whom=foes, lost=lost)
        return Paragraph(text, fought.clause, "good")
    why = _why_beaten(fought, faction, words)
    text = words("{where}: a defeat by {who:ins}; {why}.", where=where, who=result.winners, why=why)
    return Paragraph(text, fought.clause, "bad")


def _threats(world: Position, faction: str, words: Words) -> Iterator[Paragraph]:
    yield from race.rivals_close(world, faction, words)
    yield from _unrest(world, faction, words)
    yield from _neighbours(world, faction, words)


def _unrest(world: Position, faction: str, words: Words) -> Iterator[Paragraph]:
    if places := [place for place in land.provinces_of(world, faction) if world.provinces[place].unrest]:
        text = N_("{places:places}: a revolt comes this turn unless you leave a garrison of {garrison:n}.")
        yield Paragraph(
            words(text, places=places, garrison=land.garrison(faction, world.house_rules)), "L4.4", "bad"
        )


def _neighbours(world: Position, faction: str, words: Words) -> Iterator[Paragraph]:
    """The largest army of no ally next to each province that it outnumbers, the capital first."""
    stacks, capital, dangers = money.by_place(world), land.seat_of(world, faction), []
    for place in land.provinces_of(world, faction):
        near = [
            (amount, enemy)
            for origin in world.board.land_neighbours[place]
            if not routes.barrier(world, origin, place)
            for enemy, amount in stacks[origin].items()
            if enemy != faction and land.is_played(world, enemy) and not land.allies(world, faction, enemy)
        ]
        (theirs, enemy), ours = max(near, default=(0, "")), stacks[place].get(faction, 0)
        if theirs > ours:
            dangers.append((place != capital, ours - theirs, place, enemy, ours, theirs))
    for _, _, place, enemy, ours, theirs in sorted(dangers)[:MOST_THREATS]:
        text = N_("{who:nom} can march on {place:object} with {theirs:n}, and you have {ours:n} there.")
        told = words(text, who=enemy, place=place, ours=rounded(ours), theirs=rounded(theirs))
        yield Paragraph(told, tone="bad" if place == capital else "")


def _to_fight(events: Sequence[Event], faction: str, words: Words) -> Iterator[Paragraph]:
    for event in of_kind(BattleAhead, events):
        battle = event.battle
        foes = [other for side in battle.sides if faction not in side for other in side]
        if faction in battle.armies and foes:
            text = words(
                "{where}: a battle against {whom:gen}, your {ours:n} to their {theirs:n}.",
                where=" – ".join(map(words.place, battle.places)),
                whom=foes,
                ours=rounded(battle.armies[faction]),
                theirs=rounded(sum(battle.armies[foe] for foe in foes)),
            )
            yield Paragraph(
                f"{text} {words('After the meeting battle')}." if event.waits else text, event.clause
            )


def _pacifying(world: Position, faction: str, words: Words) -> Iterator[Paragraph]:
    for place, province in world.provinces.items():
        if province.pacifier == faction:
            text = words.plural(
                "Hold {place:object} for {n} more turn, and it is yours.",
                "Hold {place:object} for {n} more turns, and it is yours.",
                land.TURNS_TO_PACIFY - province.held,
                place=place,
            )
            yield Paragraph(text, "L4.5")
