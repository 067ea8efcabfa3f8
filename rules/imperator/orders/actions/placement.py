"""I4: new armies and where they go; also the placing at the start (I1.3)."""

from collections import Counter
from collections.abc import Mapping

from rules.core.dice import Dice
from rules.core.turns import Result, require
from rules.imperator.model.events import Placed, Reinforced
from rules.imperator.model.orders import Place
from rules.imperator.model.position import MOST_ARMIES, MOST_AT_START, REST_BONUS
from rules.imperator.model.turn import Turn, bonus
from rules.imperator.orders.actions import cards


def has_begun(turn: Turn) -> bool:
    return turn.round == 0 or turn.go.stage == "placement"


def continent_bonuses(turn: Turn, player: str) -> dict[str, int]:
    """I4.1, growing in the game for the whole world (I5.2)."""
    grows = turn.rules.game == "world"
    held = turn.players[player].held
    return {r: bonus(turn.board, r) * (paid + 1 if grows else 1) for r, paid in held.items()}


def to_place(turn: Turn, player: str) -> int:
    """The stock, with what the placement will bring if it has not begun."""
    stock = turn.players[player].stock
    if has_begun(turn):
        return stock
    return stock + sum(continent_bonuses(turn, player).values()) + (0 if turn.go.fought else REST_BONUS)


def capacity(turn: Turn) -> int:
    return MOST_ARMIES if turn.round else MOST_AT_START


def room(turn: Turn, country: str) -> int:
    return capacity(turn) - turn.armies[country]


def placeable(turn: Turn, player: str) -> int:
    return min(to_place(turn, player), sum(room(turn, country) for country in turn.countries(player)))


def begin(turn: Turn, player: str, dice: Dice) -> None:
    if has_begun(turn):
        return
    for continent, armies in continent_bonuses(turn, player).items():
        turn.events.append(Reinforced(clause="I4.1", player=player, armies=armies, continent=continent))
    if not turn.go.fought:
        turn.events.append(Reinforced(clause="I4.2", player=player, armies=REST_BONUS, continent=None))
    held = {continent: paid + 1 for continent, paid in turn.players[player].held.items()}
    turn.change(player, stock=to_place(turn, player), held=held)
    turn.go = turn.go.but(stage="placement")
    if turn.go.conquests:
        cards.draw(turn, player, dice)


def _clause(turn: Turn) -> str:
    return "I4.3" if turn.round else "I1.3"


def check(turn: Turn, player: str, order: Place) -> None:
    country, stock = order.country, to_place(turn, player)
    require(order.armies > 0, _clause(turn), "no_armies")
    require(turn.owner.get(country) == player, _clause(turn), "not_yours", country=country)
    require(order.armies <= stock, _clause(turn), "short_of_armies", stock=stock)
    require(order.armies <= room(turn, country), "I1.3", "full", country=country, most=capacity(turn))


def place(turn: Turn, player: str, order: Place) -> Result:
    # The card that was drawn since the check may have filled the country.
    return _put(turn, player, {order.country: min(order.armies, room(turn, order.country))})


def place_rest(turn: Turn, player: str) -> Result:
    return _put(turn, player, spread(turn, player))


def spread(turn: Turn, player: str) -> Counter[str]:
    """One army at a time, to the country that has the fewest for each enemy country on its borders."""
    exposure = {country: len(turn.enemies(country)) for country in turn.countries(player)}
    added: Counter[str] = Counter()
    for _ in range(placeable(turn, player)):
        roomy = (country for country in exposure if added[country] < room(turn, country))
        added[max(roomy, key=lambda c: exposure[c] / (turn.armies[c] + added[c]))] += 1
    return added


def _put(turn: Turn, player: str, armies: Mapping[str, int]) -> Result:
    for country, count in armies.items():
        turn.join(country, count)
    if total := sum(armies.values()):
        turn.change(player, stock=turn.players[player].stock - total)
        turn.events.append(Placed(clause=_clause(turn), player=player, armies=dict(armies)))
    return Result(_clause(turn))
