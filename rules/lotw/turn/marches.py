"""Money moves (L2.2, L2.3), all of it at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rules.core.events import Fate
from rules.core.records import Cause, cause
from rules.lotw.model import land, money, routes, small_sums
from rules.lotw.model.events import Marched
from rules.lotw.model.orders import Move
from rules.lotw.model.position import March, Position
from rules.lotw.model.turn import Turn
from rules.lotw.turn import plague


def march(
    before: Position, position: Position, plagues: tuple[str, ...], turn: Turn
) -> tuple[Position, tuple[March, ...]]:
    """`before` has the permissions as the players saw them."""
    fresh = money.by_place(position)
    columns = _joined(_set_out(before, position, plagues, turn))
    for column in columns:
        money.add(fresh, column.origin, column.faction, -column.amount)
    columns = _joined([*columns, *plague.flee(position, fresh, plagues, turn)])
    spent: money.Money = defaultdict(dict)
    for column in columns:
        money.add(spent, column.target, column.faction, column.amount)
        attack = column.attack or land.is_trespasser(position, column.faction, column.target)
        turn.note(Marched(march=column.but(attack=attack)))
    return position.but(armies=money.as_armies(fresh, spent)), columns


def _set_out(before: Position, position: Position, plagues: tuple[str, ...], turn: Turn) -> Iterator[March]:
    for given in turn.orders(Move):
        faction, _, move = given
        if stop := _stop(before, position, faction, move, plagues):
            turn.judge(given, *stop)
        else:
            turn.judge(given, "L2.2", Fate.DONE, cause("done"))
            yield March(faction, move.origin, move.target, move.amount, move.attack)


def _stop(
    before: Position, position: Position, faction: str, move: Move, plagues: tuple[str, ...]
) -> tuple[str, Fate, Cause] | None:
    if faction in plagues:
        return "L2.7", Fate.FAILED, cause("own_plague")
    if land.owner(position, move.target) in plagues:
        return "L2.7", Fate.FAILED, cause("plague_ahead", place=move.target)
    if closed := routes.barrier(position, move.origin, move.target):
        return "L7.4", Fate.REFUSED, closed
    if small := small_sums.too_small(position, faction, move):
        return "L2.2", Fate.FAILED, small
    landing = routes.is_landing(position.board, move.origin, move.target)
    if not landing or routes.may_land(position, faction, move.target):
        return None
    if routes.may_land(before, faction, move.target):
        return "L2.3", Fate.FAILED, cause("permission_gone", place=move.target)
    return "L2.3", Fate.REFUSED, cause("no_landing", place=move.target)


def _joined(marches: Iterable[March]) -> tuple[March, ...]:
    """A faction's moves between the same two places are one column."""
    columns: dict[tuple[str, str, str], March] = {}
    for one in marches:
        key = one.faction, one.origin, one.target
        if other := columns.get(key):
            one = one.but(amount=one.amount + other.amount, attack=one.attack or other.attack)
        columns[key] = one
    return tuple(columns.values())
