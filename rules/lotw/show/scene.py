"""What the map shows: the position, a sheet's arrows, and a report's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from rules.core import incident_words
from rules.core.events import Event, Fate
from rules.core.scene import Arrow, ArrowKind, Counter, Mark, Scene
from rules.core.words import Words
from rules.lotw.model import land, money, routes
from rules.lotw.model.battle import Battle
from rules.lotw.model.events import BattleAhead, BattleFought, Counterattacked, Marched, OwnerChanged, Verdict
from rules.lotw.model.orders import AnyOrder, Counterattack, Move, Plague, Protest
from rules.lotw.model.position import Army, March, Position
from rules.lotw.model.view import View
from rules.lotw.show.battles import account
from rules.lotw.show.battles.pending import title
from rules.lotw.turn.before_battles import fronts


def scene(view: View, words: Words) -> Scene:
    world = view.world
    marks = [mark for place in world.provinces for mark in _marks(world, place, words)]
    ahead = [front.battle for front in fronts(world)] if view.battles is None else view.battles
    marks += _battle_marks(ahead, words)
    # Nearly every province has money in it, so the whole map shows only each faction's largest sum.
    fresh = sorted((army for army in world.armies if army.kind != "spent"), key=lambda army: army.strength)
    largest = {army.owner: army for army in fresh}
    marks += incident_words.marks(world, lambda faction: land.seat_of(world, faction), words)
    return Scene(
        {place: province.owner for place, province in world.provinces.items()},
        tuple(_counter(army, words).but(minor=army is not largest.get(army.owner)) for army in world.armies),
        tuple(marks),
    )


def _short(amount: int | Decimal, words: Words) -> str:
    if amount < 1000:
        return words.number(amount)
    return words("{thousands:n}k", thousands=Decimal(amount // 100) / 10)


def _counter(army: Army, words: Words) -> Counter:
    values = {"who": army.owner, "money": army.strength, "place": army.place}
    if army.kind == "spent":
        story = words("{who:faction}: {money:n} spent in {place:place}", **values)
    else:
        story = words("{who:faction}: {money:n} fresh in {place:place}", **values)
    return Counter(army.place, army.owner, "money", _short(army.strength, words), story, army.kind == "spent")


def _marks(world: Position, place: str, words: Words) -> Iterator[Mark]:
    province = world.provinces[place]
    if land.has_walls(world, place):
        yield Mark(place, "walls", words("Walled capital: {who:faction}", who=province.owner))
    elif province.owner and land.seat_of(world, province.owner) == place:
        yield Mark(place, "capital", words("Serves as capital: {who:faction}", who=province.owner))
    if province.rebel:
        yield Mark(place, "rebel", words("Rebel province"))
    if land.is_plagued(world, place):
        yield Mark(place, "plague", words("Plague"))
    if note := countdown(world, place, words):
        turns = (
            land.TURNS_TO_PACIFY - province.held if province.rebel else land.TURNS_TO_REVOLT - province.unrest
        )
        yield Mark(place, "countdown", note, str(max(turns, 1)))


def countdown(world: Position, place: str, words: Words) -> str:
    province = world.provinces[place]
    if province.pacifier and (not world.war or money.is_garrisoned(world, province.pacifier, place)):
        values = {"who": province.pacifier, "held": province.held, "needed": land.TURNS_TO_PACIFY}
        return words("Being pacified by {who:faction}: turn {held} of {needed} is done", **values)
    owner = province.owner
    restless = province.unrest and not land.is_plagued(world, place)  # L2.7
    if owner and restless and not money.is_garrisoned(world, owner, place):
        return words(
            "Revolts unless {money:n} stands here after the battles",
            money=land.garrison(owner, world.house_rules),
        )
    return ""


def _battle_marks(battles: Iterable[Battle], words: Words) -> list[Mark]:
    """One for a province, however many battles it sees."""
    stories: dict[str, list[str]] = defaultdict(list)
    for battle in battles:
        for place in battle.places:
            stories[place].append(f"{words.explain(title(battle))}: {account.sides(battle, words)}")
    return [Mark(place, "battle", "; ".join(told)) for place, told in stories.items()]


def _arrow(march: March, words: Words, failed: bool = False) -> Arrow:
    kind: ArrowKind = "move" if routes.by_land(words.board, march.origin, march.target) else "transport"
    path = march.origin, march.target
    return Arrow("attack" if march.attack else kind, march.faction, path, failed, _short(march.amount, words))


def plan(view: View, orders: Sequence[AnyOrder], words: Words) -> Scene:
    world, faction = view.world, view.faction or ""
    arrows, marks = [], []
    for order in orders:
        if isinstance(order, Move):
            attack = order.attack or land.is_trespasser(world, faction, order.target)
            march = March(faction, order.origin, order.target, order.amount, attack)
            arrows.append(_arrow(march, words, failed=Plague() in orders))
        elif isinstance(order, Counterattack):
            arrows.append(
                Arrow("defend", faction, (order.origin, order.target), text=_short(order.amount, words))
            )
        elif isinstance(order, Protest):
            marks.append(Mark(order.place, "battle", words("Protest")))
        elif isinstance(order, Plague):
            marks += [Mark(place, "plague", words("Plague")) for place in land.provinces_of(world, faction)]
    return Scene(arrows=tuple(arrows), marks=tuple(marks))


def trace(events: Sequence[Event], words: Words) -> Scene:
    arrows = []
    marks = _battle_marks((e.battle for e in events if isinstance(e, BattleAhead | BattleFought)), words)
    for event in events:
        match event:
            case Marched() | Counterattacked():
                arrows.append(_arrow(event.march, words))
            case Verdict(fate=Fate.FAILED, order=Move() as move):
                march = March(event.faction, move.origin, move.target, move.amount, move.attack)
                arrows.append(_arrow(march, words, failed=True))
            case OwnerChanged(how="revolted"):
                marks.append(Mark(event.place, "fire", words("Revolt in {place:place}", place=event.place)))
    return Scene(arrows=tuple(arrows), marks=tuple(marks))
