"""A newcomer's first three turns: attack, face a defence and build; then ammunition, recruits and points."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from rules.core.lessons import Lesson, Tutorial
from rules.core.words import N_, Words
from rules.diplomacy3.model import ground, prices
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.orders import (
    AnyOrder,
    Attach,
    Attack,
    Build,
    BuyAmmo,
    Defend,
    Deploy,
    GarrisonJourney,
    Kind,
    Land,
)
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders import check

LAST_TURN = 3
SAFE_ODDS = Decimal("1.5")  # of plain strength, below which no attack is proposed
RECRUITS = 2  # corps
Sheet = Sequence[AnyOrder]
Lessons = Iterator[Lesson[AnyOrder]]


def set_up(view: View) -> list[AnyOrder]:
    """Most of the army faces the weakest neighbour that nobody plays, and the rest guards the capital."""
    home, capital = ground.homeland(view, view.me), view.factions[view.me].capital
    borders = [way for way in _borders(view, filter(home, view.provinces)) if not _is_played(view, way[1])]
    if not borders:
        return []
    front, _target = min(borders, key=lambda way: (way[0] == capital, _resistance(view, way[1]), way))
    posts = tuple(dict.fromkeys((front, capital)))
    return [Deploy(army=1, hq=front, infantry=posts, cavalry=(front,))]


def lessons(view: View, sheet: Sheet, words: Words) -> list[Lesson[AnyOrder]]:
    if not (0 < view.turn <= LAST_TURN and view.factions[view.me].alive):
        return []
    teachers = {1: (_attack, _defend, _build), 2: (_ammunition, _recruits, _guard), 3: (_conquer, _guard)}
    found = (lesson for teach in teachers[view.turn] for lesson in teach(view, sheet, words))
    return [lesson for lesson in found if lesson.done or _possible(view, sheet, lesson)]


def _possible(view: View, sheet: Sheet, lesson: Lesson[AnyOrder]) -> bool:
    """Not if the sheet has given those troops another task, or spent the money."""
    entries = check.plan(view, [*sheet, *lesson.orders]).entries[len(sheet) :]
    return not any(entry.refused or entry.doubts for entry in entries)


def _attack(view: View, sheet: Sheet, words: Words) -> Lessons:
    if order := _best_attack(view):
        text = words(
            "Your main army stands here: {origin:place}. Click it, then click its weak neighbour, "
            "{target:place}. The forecast under your orders shows how the battle may go.",
            origin=order.origins[0],
            target=order.target,
        )
        places = (*order.origins, order.target)
        yield Lesson("attack", words("Attack"), text, places, (order,), _has(sheet, Attack, Land))


def _defend(view: View, sheet: Sheet, words: Words) -> Lessons:
    if order := _best_defence(view, sheet):
        text = words(
            "A defence is strongest when it faces one way. Click {place:place}, press “Defend against…”, "
            "then click {direction:place}, from where an enemy could come.",
            place=order.place,
            direction=order.against[0],
        )
        places = (order.place, *order.against)
        yield Lesson("defend", words("Face a defence"), text, places, (order,), _has(sheet, Defend))
    elif _has(sheet, Defend):
        yield Lesson("defend", words("Face a defence"), "", done=True)


def _build(view: View, sheet: Sheet, words: Words) -> Lessons:
    nation = view.factions[view.me]
    text = words(
        "You have {money:n} L. Press “All orders”, then “Build…”, choose infantry, and click your capital, "
        "{capital:place}. Nobody sees new corps until they are ready.",
        money=nation.treasury,
        capital=nation.capital,
    )
    order = Build(count=RECRUITS, kind=Kind.INFANTRY, place=nation.capital)
    yield Lesson("build", words("Build new corps"), text, (nation.capital,), (order,), _has(sheet, Build))


def _ammunition(view: View, sheet: Sheet, words: Words) -> Lessons:
    need = int(prices.ammunition(view.units_of(view.me), view.house_rules))
    text = words(
        "You have {stock:n} ammunition, and a battle of all your units uses {need:n}. What you buy arrives "
        "next turn. Press “All orders”, then “Buy ammunition…”.",
        stock=view.factions[view.me].ammo,
        need=need,
    )
    if need:
        yield Lesson(
            "ammo", words("Keep the guns fed"), text, (), (BuyAmmo(amount=need),), _has(sheet, BuyAmmo)
        )


def _recruits(view: View, sheet: Sheet, words: Words) -> Lessons:
    capital, title = view.factions[view.me].capital, words("Reinforce the army")
    infantry = {u.army: u for u in _troops(view, view.me) if (u.kind, u.place) == (Kind.INFANTRY, capital)}
    garrison = infantry.pop(UNATTACHED, None)
    if garrison and infantry:
        order = Attach(corps=garrison.corps, kind=garrison.kind, place=capital, army=min(infantry))
        text = words(
            "The pale counter in your capital, {capital:place}, is a garrison, which cannot attack. Click "
            "the province, choose the garrison, and attach it to army {army}.",
            capital=capital,
            army=order.army,
        )
        yield Lesson("attach", title, text, (capital,), (order,), _has(sheet, Attach, GarrisonJourney))


def _guard(view: View, sheet: Sheet, words: Words) -> Lessons:
    title = words("Defend again")
    if _has(sheet, Defend):
        yield Lesson("defend", title, "", done=True)
    elif order := _best_defence(view, sheet):
        text = words(
            "An order lasts one turn, and troops without one are caught unprepared. Click {place:place} and "
            "give them a defence. The forecast warns you of every open border.",
            place=order.place,
        )
        yield Lesson("defend", title, text, (order.place, *order.against), (order,))


def _conquer(view: View, sheet: Sheet, words: Words) -> Lessons:
    if order := _best_attack(view):
        text = words(
            "A province scores 1 point, a capital more, and a whole nation most: take all its land, then "
            "annex it or make it your vassal. A good next step: {origin:place} → {target:place}.",
            origin=order.origins[0],
            target=order.target,
        )
        places = (*order.origins, order.target)
        yield Lesson("conquer", words("Play to win"), text, places, (order,), _has(sheet, Attack, Land))


def _has(sheet: Sheet, *kinds: type) -> bool:
    return any(isinstance(order, kinds) for order in sheet)


def _best_attack(view: View) -> Attack | None:
    """At the best odds, on a nation that nobody plays if there is one, and never out of the capital."""
    capital = view.factions[view.me].capital
    armies = {u.place: u.army for u in _troops(view, view.me) if u.army != UNATTACHED and u.place != capital}

    def odds(way: tuple[str, str]) -> Decimal:
        own = total(
            u.strength for u in _troops(view, view.me) if (u.place, u.army) == (way[0], armies[way[0]])
        )
        return own / (_resistance(view, way[1]) + 1)

    ways = [way for way in _borders(view, armies) if odds(way) >= SAFE_ODDS]
    if not ways:
        return None
    origin, target = max(ways, key=lambda way: (not _is_played(view, way[1]), odds(way)))
    with_hq = any(
        (u.kind, u.place, u.army) == (Kind.HQ, origin, armies[origin]) for u in view.units_of(view.me)
    )
    return Attack(army=armies[origin], target=target, origins=(origin,), with_hq=with_hq)


def _best_defence(view: View, sheet: Sheet) -> Defend | None:
    """For troops with no task, the capital's first, toward the nearest troops of another player."""
    capital = view.factions[view.me].capital
    forces = check.plan(view, sheet).planner.troops.values()
    free = {force.place: force.army for force in forces if force.army != UNATTACHED and not force.task}
    rivals = {
        u.place for id_, n in view.factions.items() if n.played and id_ != view.me for u in _troops(view, id_)
    }

    def distance(direction: str) -> int:
        steps = view.board.steps_from(direction)
        return min((steps[place] for place in rivals if place in steps), default=0)

    ways = [(place, to) for place in sorted(free) for to in view.board.land_neighbours[place]]
    if not ways:
        return None
    place, direction = min(
        ways,
        key=lambda way: (way[0] != capital, ground.owner(view, way[1]) == view.me, distance(way[1]), way),
    )
    return Defend(army=free[place], place=place, against=(direction,))


def _borders(view: View, places: Iterable[str]) -> list[tuple[str, str]]:
    """Each of the places, with each neighbour that it may attack."""
    near = view.board.land_neighbours
    return [(own, to) for own in sorted(places) for to in near[own] if ground.may_attack(view, view.me, to)]


def _troops(view: View, nation: str) -> list[Unit]:
    return [unit for unit in view.units_of(nation) if unit.is_troops]


def _resistance(view: View, place: str) -> Decimal:
    return total(unit.strength for unit in view.armies if unit.is_troops and unit.place == place)


def _is_played(view: View, place: str) -> bool:
    host = ground.owner(view, place)
    return host is not None and view.factions[host].played


TUTORIAL: Tutorial[View, AnyOrder] = Tutorial(
    # France and Austria stay unplayed: half an army could not hold their borders.
    seats=("germany", "russia", "britain", "italy", "ottoman", "spain", "sweden"),
    set_up=set_up,
    lessons=lessons,
    result=N_(
        "Everybody's orders were played at once. Arrows show who marched, and red bursts where they "
        "fought. Your briefing says what became of your own orders."
    ),
)
