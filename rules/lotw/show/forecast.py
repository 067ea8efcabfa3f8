"""What a sheet comes to if nobody else acts: its battles, changes of owner, revolts and balances."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from rules.core import incident_words
from rules.core.document import Block, Bullets, Document, Heading, Paragraph, Tone, Verbatim
from rules.core.events import Event, Fate, of_kind
from rules.core.incidents import Befell
from rules.core.records import cause
from rules.core.words import N_, Words
from rules.lotw.model import events as happened
from rules.lotw.model import incidents, land, money
from rules.lotw.model.battle import DIE, Odds
from rules.lotw.model.orders import AnyOrder, Capital, Plague
from rules.lotw.model.position import Position
from rules.lotw.model.sums import Ledger, ledger_of
from rules.lotw.model.view import View
from rules.lotw.orders.whole_sheet import whole_sheet
from rules.lotw.orders.write import write
from rules.lotw.show import race
from rules.lotw.show.battles import account
from rules.lotw.show.news import item
from rules.lotw.show.rehearsal import Outlook, outlook
from rules.lotw.turn.battles.automatic import odds_in


def forecast(view: View, orders: Sequence[AnyOrder], words: Words) -> Document:
    world, faction = view.world, view.faction
    if faction is None or world.war or not land.is_played(world, faction):
        return ()
    if world.turn == 0:
        chosen = next((o.place for o in orders if isinstance(o, Capital)), world.factions[faction].capital)
        return (
            Paragraph(
                words("Your capital, the one province with walls: {place:place}.", place=chosen), "L1.1"
            ),
        )
    ledger = ledger_of(world, faction, orders)
    ahead = outlook(world, faction, orders)
    return (
        *incident_words.outlook(incidents.INCIDENTS, world, words),
        *_victory(ahead, words),
        *_pay(ahead, words),
        *_exposed_capital(world, ahead, words),
        *_section(
            words("Battles, if nobody else moves"), [*_battles(ahead, words), *_captures(ahead, words)]
        ),
        *_section(words("Orders that fail, if nobody else acts"), list(_failures(ahead, words))),
        *_section(words("Scattered armies"), list(_scattered(ahead, words))),
        *_section(words("Plague"), list(_flights(ahead, words))),
        *_section(words("Changes of owner"), list(_deals(ahead, words))),
        *_section(words("Revolts and pacifying"), [*_revolts(ahead, words), *_pacifying(ahead, words)]),
        *_section(words("Idle armies"), [] if ledger.has(Plague) else list(_idle(ledger, words))),
        Heading(words("Your sheet with its balances")),
        Verbatim(whole_sheet(ledger, orders, words)),
    )


def _section(heading: str, items: list[Paragraph]) -> tuple[Block, ...]:
    return (Heading(heading), Bullets(tuple(items))) if items else ()


def _pay(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    if change := sum(event.changes.get(ahead.faction, 0) for event in of_kind(Befell, ahead.events)):
        after = sum(money.of(ahead.after, ahead.faction).values())
        text = N_("With events you would begin the next turn with {after:n}, and not {usual:n}.")
        yield Paragraph(
            words(text, after=after, usual=after - change), "L7.2", "good" if change > 0 else "bad"
        )


def _exposed_capital(world: Position, ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    """If a neighbour who is no ally could bring more than its defenders' power (L3.6)."""
    faction, moved = ahead.faction, ahead.progress.position
    capital = land.seat_of(world, faction)
    if not capital or land.owner(ahead.after, capital) != faction or land.is_plagued(moved, capital):
        return
    there = money.by_place(world)
    near: Counter[str] = Counter()
    for place in land.in_order(world.board.land_neighbours[capital]):
        near.update({id_: n for id_, n in there[place].items() if id_ != faction})
    foes = [
        id_ for id_ in near if not land.allies(moved, faction, id_) and land.may_gain(world, id_, capital)
    ]
    foe = max(foes, key=lambda id_: near[id_], default=None)
    left = ahead.progress.money[capital].get(faction, 0)
    bonus = world.house_rules.wall_bonus if land.has_walls(world, capital) else 1
    if foe and near[foe] > left * bonus:
        text = N_(
            "Your capital, {place:place}, is left with {left:n}. Next to it {who:faction} has {near:n}."
        )
        threat = words(text, place=capital, left=left, who=foe, near=near[foe])
        remedy = words("Against all of it, even odds take {money:n}.", money=ceil(near[foe] / bonus))
        yield Paragraph(f"{threat} {remedy}", "L3.6", "bad")


def _concerns(ahead: Outlook, place: str) -> bool:
    return ahead.faction in (land.owner(ahead.progress.position, place), *ahead.progress.money[place])


def _battles(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    for event in of_kind(happened.BattleAhead, ahead.events):
        battle = event.battle
        if not _concerns(ahead, battle.places[0]):
            continue
        own = (side for side in odds_in(ahead.progress.position, battle) if ahead.faction in side.side)
        parts = (
            f"{words.place(battle.places[0])}: {account.sides(battle, words)}.",
            *([f"{account.ground(battle, words)}."] if battle.walls else []),
            *(_chance(side, ahead.after.house_rules.sure_win_ratio, words) for side in own),
        )
        yield Paragraph(" ".join(parts), "L3.6")


def _chance(own: Odds, ratio: int, words: Words) -> str:
    told = words("Your chance by the automatic result: {chance:n}%.", chance=round(own.percent))
    if ratio and own.faces in (0, DIE):
        return f"{told} {words('From {ratio} : 1 the stronger side always wins.', ratio=ratio)}"
    return told


def _scattered(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    for event in of_kind(happened.Scattered, ahead.events):
        if event.faction == ahead.faction:
            yield _told(event, words, "bad")


def _victory(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    if not race.to_go(ahead.after, ahead.faction):
        yield Paragraph(words("If nobody else moves, this sheet wins the game."), "L1.10", "good")


def _captures(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    for place, captor in ahead.progress.captures.items():
        if captor == ahead.faction:
            text = words("{place:place} has no defenders, and would fall.", place=place)
            yield Paragraph(text, "L3.1", "good")
        elif _concerns(ahead, place):
            text = N_("{place:place} has no defenders, and would fall to {who:faction}.")
            yield Paragraph(words(text, place=place, who=captor), "L3.1", "bad")
    for place, winner in ahead.progress.barred.items():
        if winner == ahead.faction:
            yield _told(happened.CaptureBarred(faction=winner, place=place), words, "bad")


def _told(event: Event, words: Words, tone: Tone) -> Paragraph:
    return Paragraph(item(event, words), event.clause, tone)


def _failures(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    for verdict in of_kind(happened.Verdict, ahead.events):
        if verdict.fate is not Fate.DONE and verdict.order and verdict.cause:
            yield Paragraph(f"{write(verdict.order, words)} – {words.explain(verdict.cause)}", verdict.clause)


def _flights(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    for fled in of_kind(happened.Fled, ahead.events):
        values = {"who": fled.faction, "money": fled.amount, "place": fled.place, "refuge": fled.refuge}
        if fled.refuge:
            text = N_("{who:faction}: {money:n} would flee from {place:place} into {refuge:place}.")
        else:
            text = N_("{who:faction}: {money:n} cannot leave {place:place}, and would die.")
        yield Paragraph(words(text, **values), fled.clause)


def _deals(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    for event in ahead.events:
        match event:
            case happened.OwnerChanged(how="given"):
                yield _told(event, words, "")
            case happened.DealVoid():
                yield _told(event, words, "bad")


def _revolts(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    faction, needed = ahead.faction, land.garrison(ahead.faction, ahead.after.house_rules)
    for place in land.provinces_of(ahead.progress.position, faction):
        values = {"place": place, "left": ahead.progress.money[place].get(faction, 0), "needed": needed}
        if ahead.after.provinces[place].rebel:
            yield Paragraph(words.explain(cause("will_revolt", **values)), "L4.4", "bad")
        elif land.owner(ahead.after, place) == faction and (
            happened.Unrest(faction=faction, place=place) in ahead.events
        ):
            yield Paragraph(words.explain(cause("below_garrison", **values)), "L4.4")


def _pacifying(ahead: Outlook, words: Words) -> Iterator[Paragraph]:
    provinces = ahead.progress.position.provinces
    for place in land.in_order(id_ for id_, province in provinces.items() if province.rebel):
        if ahead.faction in (provinces[place].pacifier, *ahead.progress.money[place]):
            yield _count(ahead, place, words)


def _count(ahead: Outlook, place: str, words: Words) -> Paragraph:
    faction, after = ahead.faction, ahead.after.provinces[place]
    needed = land.garrison(faction, ahead.after.house_rules)
    if (barred := happened.CaptureBarred(faction=faction, place=place)) in ahead.events:
        return _told(barred, words, "bad")
    if faction in (after.pacifier, after.owner):
        text = N_("{place:place}: this would be turn {held} of the {needed} that pacify it.")
        held = after.held if after.rebel else land.TURNS_TO_PACIFY
        return Paragraph(words(text, place=place, held=held, needed=land.TURNS_TO_PACIFY), "L4.5", "good")
    if ahead.progress.money[place].get(faction, 0) >= needed:
        text = N_("{place:place}: the turn counts toward pacifying only if no foreign army is left there.")
    else:
        text = N_("{place:place}: pacifying needs {money:n}.")
    return Paragraph(words(text, place=place, money=needed), "L4.5", "bad")


def _idle(ledger: Ledger, words: Words) -> Iterator[Paragraph]:
    """Fresh money at sea, or beyond the garrison where no foreign land is next door."""
    world, faction = ledger.world, ledger.faction
    for place, fresh in ledger.fresh.items():
        at_sea = place in world.board.seas
        inland = all(
            land.owner(world, near) == faction for near in (place, *world.board.land_neighbours[place])
        )
        spare = (
            fresh if at_sea else min(fresh, ledger.closing(place) - land.garrison(faction, world.house_rules))
        )
        if spare > 0 and (at_sea or inland):
            text = words(
                "{place:place}: {money:n} could move, and has no border to guard.", place=place, money=spare
            )
            yield Paragraph(text, "L2.2", "muted")
