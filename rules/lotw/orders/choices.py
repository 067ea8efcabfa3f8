"""Giving orders by clicks. Each script offers only what `check` would accept."""

from collections.abc import Iterable, Iterator, Sequence

from rules.core.entry import Given, Menu, Option
from rules.core.records import cause
from rules.core.wizard import Wizard
from rules.core.words import N_, Words
from rules.lotw.model import land, money, routes, small_sums
from rules.lotw.model.orders import (
    Allow,
    AnyOrder,
    Capital,
    Counterattack,
    Forbid,
    Give,
    Move,
    NoCounterattack,
    Plague,
    Protest,
    Swap,
)
from rules.lotw.model.sums import Ledger
from rules.lotw.model.view import View
from rules.lotw.orders import check
from rules.lotw.orders.write import write

_DIPLOMACY, _WAR = N_("Diplomacy"), N_("War")
_OFF_MAP = {
    "allow": (_DIPLOMACY, N_("Allow a faction in")),
    "forbid": (_DIPLOMACY, N_("Withdraw a permission")),
    "give": (_DIPLOMACY, N_("Give a province")),
    "swap": (_DIPLOMACY, N_("Swap a province")),
    "protest": (_WAR, N_("Protest")),
    "counterattack": (_WAR, N_("Order a counterattack")),
    "no-counterattack": (_WAR, N_("Make no counterattack")),
    "plague": (_WAR, N_("Declare your one plague")),
}
# The questions that tell an order from the others of its kind, by field.
_QUESTIONS = {
    "place": N_("Which province?"),
    "origin": N_("From where?"),
    "target": N_("Where to?"),
    "faction": N_("Which faction?"),
    "wanted": N_("For which province?"),
}


def choices(view: View, orders: Sequence[AnyOrder], tokens: Sequence[str], words: Words) -> Menu:
    if view.faction is None or view.world.war or not land.is_played(view.world, view.faction):
        return Menu()
    ledger, wizard = Ledger(view.world, view.faction), Wizard(tokens)
    for order in orders:
        ledger.enter(order)
    script = _order if view.world.turn else _capital
    return wizard.run(lambda: write(script(ledger, wizard, words), words), _given(ledger))


def _given(ledger: Ledger) -> Iterator[Given]:
    for index, order in enumerate(ledger.orders):
        if isinstance(order, Move):
            yield Given(index, order.origin, f"army:{order.origin}")
        elif isinstance(order, Capital):
            yield from (Given(index, place) for place in land.provinces_of(ledger.world, ledger.faction))


def _capital(ledger: Ledger, wizard: Wizard, words: Words) -> AnyOrder:
    places = () if ledger.has(Capital) else land.provinces_of(ledger.world, ledger.faction)
    elsewhere = words("Your capital must be one of your own provinces.")
    return Capital(place=wizard.pick(words("Pick your capital"), _places(places, words), elsewhere=elsewhere))


def _order(ledger: Ledger, wizard: Wizard, words: Words) -> AnyOrder:
    armies = [
        Option(f"army:{place}", words.place(place), place, words.number(fresh), words("Move money"))
        for place, fresh in ledger.fresh.items()
        if fresh > 0 and _reach(ledger, place)
    ]
    others = [
        Option(kind, words(label), group=words(group))
        for kind, (group, label) in _OFF_MAP.items()
        if any(_legal(ledger, kind))
    ]
    arrived = [place for place in ledger.arrivals if not ledger.fresh.get(place)]
    kind, _, origin = wizard.pick(
        words("Pick an army, or another order"),
        armies + others,
        barred=dict.fromkeys(arrived, words("Money that arrives this turn cannot move again.")),
        elsewhere=words("You have no money there that can move."),
    ).partition(":")
    if kind == "army":
        return _move(ledger, origin, wizard, words)
    order = _narrow(list(_legal(ledger, kind)), wizard, words)
    if isinstance(order, Counterattack):
        return order.but(amount=_amount(ledger, order, wizard, words))
    return order


def _least(ledger: Ledger, origin: str, target: str, attack: bool = False) -> int:
    """L2.2."""
    move = Move(origin=origin, target=target, amount=1, attack=attack)
    small = small_sums.too_small(ledger.world, ledger.faction, move)
    return land.least_attack(ledger.faction, ledger.world.house_rules) if small else 1


def _reach(ledger: Ledger, origin: str) -> list[str]:
    near = routes.destinations(ledger.world, ledger.faction, origin)
    return [place for place in near if _least(ledger, origin, place) <= ledger.fresh[origin]]


def _move(ledger: Ledger, origin: str, wizard: Wizard, words: Words) -> Move:
    world, faction, there = ledger.world, ledger.faction, money.by_place(ledger.world)
    reach = _reach(ledger, origin)
    too_small = words.explain(cause("attack_too_small", least=land.least_attack(faction, world.house_rules)))
    barred = {place: too_small for place in routes.destinations(world, faction, origin) if place not in reach}
    options = (
        Option(place, words.place(place), place, _hint(ledger, origin, place, words))
        for place in sorted(reach, key=lambda place: not routes.by_land(world.board, origin, place))
    )
    target = wizard.pick(words("Where to?"), options, barred=barred)
    by_land = routes.by_land(world.board, origin, target)
    attack = by_land and land.is_trespasser(world, faction, target)
    may_attack = by_land and _least(ledger, origin, target, True) <= ledger.fresh[origin]
    if (
        may_attack
        and not attack
        and (land.is_guest(world, faction, target) or there[target].keys() - {faction})
    ):
        manners = Option("peace", words("Enter in peace")), Option("attack", words("Attack"))
        attack = wizard.pick(words("How do you enter?"), manners, default="peace") == "attack"
    move = Move(origin=origin, target=target, amount=_least(ledger, origin, target, attack), attack=attack)
    return move.but(amount=_amount(ledger, move, wizard, words))


def _hint(ledger: Ledger, origin: str, target: str, words: Words) -> str:
    if not routes.by_land(ledger.world.board, origin, target):
        return words("By sea")
    return words("Attack") if land.is_trespasser(ledger.world, ledger.faction, target) else ""


def _amount(ledger: Ledger, least: Move | Counterattack, wizard: Wizard, words: Words) -> int:
    """From the smallest such order up. It starts at what can leave without risk of revolt."""
    origin, target = least.origin, least.target
    fresh, own = ledger.fresh[origin], land.owner(ledger.world, origin) == ledger.faction
    spare = (
        min(fresh, ledger.closing(origin) - land.garrison(ledger.faction, ledger.world.house_rules))
        if own
        else fresh
    )
    question = N_("{origin:place} → {target:place}: how much of {fresh:n}?")
    prompt = words(question, origin=origin, target=target, fresh=fresh)
    initial = max(spare, least.amount) if spare > 0 else fresh
    return wizard.number(prompt, least.amount, fresh, initial, drafts=True)


def _narrow(orders: list[AnyOrder], wizard: Wizard, words: Words) -> AnyOrder:
    for field, question in _QUESTIONS.items():
        if hasattr(orders[0], field):
            values = dict.fromkeys(getattr(order, field) for order in orders)
            options = [Option(id_, words.faction(id_)) for id_ in values] if field == "faction" else None
            picked = wizard.pick(words(question), options or _places(values, words))
            orders = [order for order in orders if getattr(order, field) == picked]
    return orders[0]


def _places(places: Iterable[str], words: Words) -> list[Option]:
    return [Option(place, words.place(place), place) for place in places]


def _legal(ledger: Ledger, kind: str) -> Iterator[AnyOrder]:
    return (order for order in _candidates(ledger, kind) if not check.refusal(ledger, order))


def _candidates(ledger: Ledger, kind: str) -> Iterable[AnyOrder]:
    world, faction = ledger.world, ledger.faction
    own, allowed = land.provinces_of(world, faction), world.factions[faction].allows
    dealers = [] if ledger.has(Give, Swap) else [id_ for id_ in land.played(world) if id_ != faction]
    match kind:
        case "allow":
            return (Allow(faction=id_) for id_ in land.played(world) if id_ not in allowed)
        case "forbid":
            return (Forbid(faction=id_) for id_ in allowed)
        case "give":
            return (Give(place=place, faction=id_) for place in own for id_ in dealers)
        case "swap":
            theirs = [(id_, place) for id_ in dealers for place in land.provinces_of(world, id_)]
            return (Swap(place=place, wanted=wanted, faction=id_) for place in own for id_, wanted in theirs)
        case "protest":
            return (
                Protest(place=place) for place in ledger.places() if place in own or ledger.closing(place)
            )
        case "counterattack":
            near = world.board.land_neighbours
            planned = [(o.origin, o.target) for o in ledger.orders if isinstance(o, Counterattack)]
            ways = [(place, to) for place in own for to in near[place] if (place, to) not in planned]
            least = land.least_attack(faction, world.house_rules)
            return (Counterattack(origin=place, target=to, amount=least) for place, to in ways)
    return [Plague() if kind == "plague" else NoCounterattack()]
