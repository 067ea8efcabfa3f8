"""I4: new armies and where they go; also the placing at the start (I1.3)."""

from collections import Counter
from collections.abc import Mapping

from rules.core.dice import Dice
from rules.core.turns import Result, require
from rules.imperator.model.events import Placed, Reinforced
from rules.imperator.model.orders import Place
from rules.imperator.model.position import MOST_ARMIES, MOST_AT_START, REST_BONUS
from rules.imperator.model.turn import Table, bonus
from rules.imperator.orders.actions import cards


def has_begun(table: Table) -> bool:
    return table.round == 0 or table.go.stage == "placement"


def continent_bonuses(table: Table, player: str) -> dict[str, int]:
    """I4.1, growing in the game for the whole world (I5.2)."""
    grows = table.rules.game == "world"
    held = table.players[player].held
    return {r: bonus(table.board, r) * (paid + 1 if grows else 1) for r, paid in held.items()}


def to_place(table: Table, player: str) -> int:
    """The stock, with what the placement will bring if it has not begun."""
    stock = table.players[player].stock
    if has_begun(table):
        return stock
    return stock + sum(continent_bonuses(table, player).values()) + (0 if table.go.fought else REST_BONUS)


def capacity(table: Table) -> int:
    return MOST_ARMIES if table.round else MOST_AT_START


def room(table: Table, country: str) -> int:
    return capacity(table) - table.armies[country]


def placeable(table: Table, player: str) -> int:
    return min(to_place(table, player), sum(room(table, country) for country in table.countries(player)))


def begin(table: Table, player: str, dice: Dice) -> None:
    if has_begun(table):
        return
    for continent, armies in continent_bonuses(table, player).items():
        table.events.append(Reinforced(clause="I4.1", player=player, armies=armies, continent=continent))
    if not table.go.fought:
        table.events.append(Reinforced(clause="I4.2", player=player, armies=REST_BONUS, continent=None))
    held = {continent: paid + 1 for continent, paid in table.players[player].held.items()}
    table.change(player, stock=to_place(table, player), held=held)
    table.go = table.go.but(stage="placement")
    if table.go.conquests:
        cards.draw(table, player, dice)


def _clause(table: Table) -> str:
    return "I4.3" if table.round else "I1.3"


def check(table: Table, player: str, order: Place) -> None:
    country, stock = order.country, to_place(table, player)
    require(order.armies > 0, _clause(table), "no_armies")
    require(table.owner.get(country) == player, _clause(table), "not_yours", country=country)
    require(order.armies <= stock, _clause(table), "short_of_armies", stock=stock)
    require(order.armies <= room(table, country), "I1.3", "full", country=country, most=capacity(table))


def place(table: Table, player: str, order: Place) -> Result:
    # The card that was drawn since the check may have filled the country.
    return _put(table, player, {order.country: min(order.armies, room(table, order.country))})


def place_rest(table: Table, player: str) -> Result:
    return _put(table, player, spread(table, player))


def spread(table: Table, player: str) -> Counter[str]:
    """One army at a time, to the country that has the fewest for each enemy country on its borders."""
    exposure = {country: len(table.enemies(country)) for country in table.countries(player)}
    added: Counter[str] = Counter()
    for _ in range(placeable(table, player)):
        roomy = (country for country in exposure if added[country] < room(table, country))
        added[max(roomy, key=lambda c: exposure[c] / (table.armies[c] + added[c]))] += 1
    return added


def _put(table: Table, player: str, armies: Mapping[str, int]) -> Result:
    for country, count in armies.items():
        table.join(country, count)
    if total := sum(armies.values()):
        table.change(player, stock=table.players[player].stock - total)
        table.events.append(Placed(clause=_clause(table), player=player, armies=dict(armies)))
    return Result(_clause(table))
