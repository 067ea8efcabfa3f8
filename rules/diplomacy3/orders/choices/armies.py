"""What an army's troops in one province can be told: to fight, to travel, or to be reorganised."""

from collections.abc import Iterator

from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import CORPS, Detach, DisbandArmy, DisbandCorps, Kind, Replenish, Transfer
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.units import UNITS
from rules.diplomacy3.orders.choices import deployment
from rules.diplomacy3.orders.choices.field import Post, field_orders
from rules.diplomacy3.orders.choices.given import army_token
from rules.diplomacy3.orders.choices.questions import how_many_corps, pick, replenishing
from rules.diplomacy3.orders.choices.so_far import Desk
from rules.diplomacy3.orders.choices.tree import Ask, Choice


def beginnings(desk: Desk) -> Iterator[Choice]:
    words, staff = desk.words, desk.staff
    # While setting up, the planned units have already moved, but the map shows the old ones.
    units = (
        [*staff.troops.values(), *staff.hqs.values()] if desk.view.turn else desk.view.units_of(desk.view.me)
    )
    on_land = [unit for unit in units if unit.kind in (*CORPS, Kind.HQ) and unit.army != UNATTACHED]
    for army in sorted({unit.army for unit in on_land}):
        for place in desk.by_name({unit.place for unit in on_land if unit.army == army}):
            post = Post(desk, army, place)
            label = words("Army {army} in {place:place}", army=army, place=place)
            then = _briefing(post, label) if desk.view.turn else Ask(label, deployment.set_up(desk, army))
            yield pick(army_token(army, place), label, then, place, words("Armies"), _contents(post))


def _briefing(post: Post, label: str) -> Ask:
    """Many targets get no buttons, and then nothing else would tell how to attack."""
    hint = post.desk.words("{unit}: click where it should attack or move.", unit=label)
    return Ask(hint if post.free else label, _orders(post))


def _contents(post: Post) -> str:
    words = post.desk.words
    corps = [words("{count:n} × {kind:cause}", count=part.corps, kind=part.kind) for part in post.troops]
    return ", ".join(corps + ([words("HQ")] if post.hq else []))


def _orders(post: Post) -> Iterator[Choice]:
    desk, words = post.desk, post.desk.words
    yield from field_orders(post)
    group = words("Organisation")
    yield pick(
        "deploy",
        words("Deploy…"),
        Ask(words("Deploy what?"), deployment.redeploy(desk, post.army)),
        group=group,
    )
    yield pick("replenish", words("Replenish…"), Ask(words("Replenish what?"), _replenish(post)), group=group)
    for part in post.free:
        yield from _reorganise(desk, part, group)
    if post.hq:
        yield pick(
            "disband", words("Disband army {army}", army=post.army), DisbandArmy(army=post.army), group=group
        )


def _replenish(post: Post) -> Iterator[Choice]:
    desk, words, army = post.desk, post.desk.words, post.army
    for kind in CORPS:
        parts = desk.staff.parts(army, kind)
        lacking = total(part.missing for part in parts)
        in_contact = [part for part in parts if part.missing > 0 and not part.cut_off]
        order = Replenish(army=army, kind=kind)
        if lacking > 0 and len(parts) > 1:
            missing = min(lacking, total(part.missing for part in in_contact))
            yield pick(
                kind, words("Whole army: {kind:cause}", kind=kind), replenishing(desk, order, kind, missing)
            )
        for part in in_contact:
            if part.place == post.place and lacking > 0:
                then = replenishing(desk, order.but(place=part.place), kind, min(lacking, part.missing))
                yield pick(f"{kind}:here", words("Here: {kind:cause}", kind=kind), then)
    if post.hq:
        yield pick(
            "hq",
            words("HQ"),
            replenishing(desk, Replenish(army=army, kind=Kind.HQ), Kind.HQ, post.hq.missing),
        )


def _reorganise(desk: Desk, part: Force, group: str) -> Iterator[Choice]:
    words, army, kind, place = desk.words, part.army, part.kind, part.place
    for other in sorted(desk.staff.hqs.keys() - {army}):
        yield _transfer(desk, part, other, group)
    detach = how_many_corps(
        desk, part.corps, None, lambda n: Detach(corps=n, kind=kind, place=place, army=army)
    )
    yield pick(f"detach:{kind}", words("Detach: {kind:cause}", kind=kind), detach, group=group)
    yield disband(desk, part, group)


def _transfer(desk: Desk, part: Force, other: int, group: str) -> Choice:
    order = Transfer(corps=part.corps, kind=part.kind, place=part.place, army=part.army, to_army=other)
    then = how_many_corps(desk, part.corps, UNITS[part.kind].attaching, lambda corps: order.but(corps=corps))
    label = desk.words("Transfer to army {army}: {kind:cause}", army=other, kind=part.kind)
    return pick(f"transfer:{part.kind}:{other}", label, then, group=group)


def disband(desk: Desk, part: Force, group: str) -> Choice:
    order = DisbandCorps(corps=part.corps, kind=part.kind, place=part.place, army=part.army or None)
    then = how_many_corps(desk, part.corps, None, lambda corps: order.but(corps=corps))
    return pick(
        f"disband:{part.kind}", desk.words("Disband: {kind:cause}", kind=part.kind), then, group=group
    )
