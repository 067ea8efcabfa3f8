"""What an army's troops in one province can be told: to fight, to travel, or to be reorganised."""

from collections.abc import Iterator

from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import CORPS, Detach, DisbandArmy, DisbandCorps, Kind, Replenish, Transfer
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.orders.choices import deployment
from rules.diplomacy3.orders.choices.field import Post, field_orders
from rules.diplomacy3.orders.choices.given import army_token
from rules.diplomacy3.orders.choices.questions import how_many_corps, pick, replenishing
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.choices.tree import Ask, Choice


def beginnings(so_far: SoFar) -> Iterator[Choice]:
    words, planner = so_far.words, so_far.planner
    # While setting up, the planned units have already moved, but the map shows the old ones.
    units = (
        [*planner.troops.values(), *planner.hqs.values()]
        if so_far.view.turn
        else so_far.view.units_of(so_far.view.me)
    )
    on_land = [unit for unit in units if unit.kind in (*CORPS, Kind.HQ) and unit.army != UNATTACHED]
    for army in sorted({unit.army for unit in on_land}):
        for place in so_far.by_name({unit.place for unit in on_land if unit.army == army}):
            post = Post(so_far, army, place)
            label = words("Army {army} in {place:place}", army=army, place=place)
            then = _briefing(post, label) if so_far.view.turn else Ask(label, deployment.set_up(so_far, army))
            yield pick(army_token(army, place), label, then, place, words("Armies"), _contents(post))


def _briefing(post: Post, label: str) -> Ask:
    """Many targets get no buttons, and then nothing else would tell how to attack."""
    hint = post.so_far.words("{unit}: click where it should attack or move.", unit=label)
    return Ask(hint if post.free else label, _orders(post))


def _contents(post: Post) -> str:
    words = post.so_far.words
    corps = [words("{count:n} × {kind:cause}", count=part.corps, kind=part.kind) for part in post.troops]
    return ", ".join(corps + ([words("HQ")] if post.hq else []))


def _orders(post: Post) -> Iterator[Choice]:
    so_far, words = post.so_far, post.so_far.words
    yield from field_orders(post)
    group = words("Organisation")
    yield pick(
        "deploy",
        words("Deploy…"),
        Ask(words("Deploy what?"), deployment.redeploy(so_far, post.army)),
        group=group,
    )
    yield pick("replenish", words("Replenish…"), Ask(words("Replenish what?"), _replenish(post)), group=group)
    for part in post.free:
        yield from _reorganise(so_far, part, group)
    if post.hq:
        yield pick(
            "disband", words("Disband army {army}", army=post.army), DisbandArmy(army=post.army), group=group
        )


def _replenish(post: Post) -> Iterator[Choice]:
    so_far, words, army = post.so_far, post.so_far.words, post.army
    for kind in so_far.rules.corps:
        parts = so_far.planner.parts(army, kind)
        lacking = total(part.lacking(so_far.rules) for part in parts)
        in_contact = [part for part in parts if part.lacking(so_far.rules) > 0 and not part.cut_off]
        order = Replenish(army=army, kind=kind)
        if lacking > 0 and len(parts) > 1:
            missing = min(lacking, total(part.lacking(so_far.rules) for part in in_contact))
            yield pick(
                kind, words("Whole army: {kind:cause}", kind=kind), replenishing(so_far, order, kind, missing)
            )
        for part in in_contact:
            if part.place == post.place and lacking > 0:
                then = replenishing(
                    so_far, order.but(place=part.place), kind, min(lacking, part.lacking(so_far.rules))
                )
                yield pick(f"{kind}:here", words("Here: {kind:cause}", kind=kind), then)
    if post.hq:
        yield pick(
            "hq",
            words("HQ"),
            replenishing(so_far, Replenish(army=army, kind=Kind.HQ), Kind.HQ, post.hq.lacking(so_far.rules)),
        )


def _reorganise(so_far: SoFar, part: Force, group: str) -> Iterator[Choice]:
    words, army, kind, place = so_far.words, part.army, part.kind, part.place
    for other in sorted(so_far.planner.hqs.keys() - {army}):
        yield _transfer(so_far, part, other, group)
    detach = how_many_corps(
        so_far, part.corps, None, lambda n: Detach(corps=n, kind=kind, place=place, army=army)
    )
    yield pick(f"detach:{kind}", words("Detach: {kind:cause}", kind=kind), detach, group=group)
    yield disband(so_far, part, group)


def _transfer(so_far: SoFar, part: Force, other: int, group: str) -> Choice:
    order = Transfer(corps=part.corps, kind=part.kind, place=part.place, army=part.army, to_army=other)
    then = how_many_corps(
        so_far, part.corps, so_far.rules.units[part.kind].attaching, lambda corps: order.but(corps=corps)
    )
    label = so_far.words("Transfer to army {army}: {kind:cause}", army=other, kind=part.kind)
    return pick(f"transfer:{part.kind}:{other}", label, then, group=group)


def disband(so_far: SoFar, part: Force, group: str) -> Choice:
    order = DisbandCorps(corps=part.corps, kind=part.kind, place=part.place, army=part.army or None)
    then = how_many_corps(so_far, part.corps, None, lambda corps: order.but(corps=corps))
    return pick(
        f"disband:{part.kind}", so_far.words("Disband: {kind:cause}", kind=part.kind), then, group=group
    )
