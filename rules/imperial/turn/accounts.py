"""M3.1 to M3.3: what the end of a round pays and costs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import ROUND_DOWN, Decimal

from rules.core.board import Board
from rules.imperial.model.events import Bankrupt, Dividend, Produced, Sold
from rules.imperial.model.position import FACTORY_INCOME, REGION_INCOME
from rules.imperial.model.turn import Turn

Regions = Mapping[str, tuple[str, ...]]  # by the nation that holds them


def presence(turn: Turn) -> dict[str, Counter[str]]:
    """Each nation's armies in each region."""
    armies: dict[str, Counter[str]] = {region: Counter() for region in turn.board.regions}
    for place, stack in turn.stacks.items():
        if region := turn.board.places[place].region:
            armies[region][stack.nation] += stack.size
    return armies


def holder(armies: Counter[str]) -> str | None:
    (first, most), (_, second), *_ = (*armies.most_common(2), ("", 0), ("", 0))
    return first if most > second else None


def regions_held(turn: Turn) -> Regions:
    holders = {region: holder(armies) for region, armies in presence(turn).items()}
    return {nation: tuple(r for r in holders if holders[r] == nation) for nation in turn.nations}


def factory_income(turn: Turn, nation: str) -> int:
    working = (
        turn.lands[place].factory and not turn.foreign(place, nation) for place in turn.provinces(nation)
    )
    return FACTORY_INCOME * sum(working)


def factories_held(turn: Turn, nation: str) -> int:
    """M3.3: its own that work, and the foreign ones that its armies occupy."""
    factories = ((place, land.owner) for place, land in turn.lands.items() if land.factory)
    return sum((turn.stacks[p].nation if p in turn.stacks else owner) == nation for p, owner in factories)


def region_income(board: Board, regions: Iterable[str]) -> int:
    """A map may give a region a bonus of its own."""
    bonuses = (board.regions[region].bonus for region in regions)
    return sum(REGION_INCOME if bonus is None else bonus for bonus in bonuses)


def upkeep(turn: Turn, nation: str) -> int:
    return turn.rules.upkeep * max(turn.strength(nation) - 1, 0)


def net_income(turn: Turn, nation: str, regions: Regions) -> int:
    return factory_income(turn, nation) + region_income(turn.board, regions[nation]) - upkeep(turn, nation)


def is_last_round(turn: Turn) -> bool:
    return turn.round >= turn.rules.rounds


def close_books(turn: Turn) -> None:
    regions = regions_held(turn)
    for nation in turn.nations:
        _produce(turn, nation, regions)
    for nation in turn.nations:
        _raise_money(turn, nation)
        if turn.money(nation) < 0:
            _go_bankrupt(turn, nation)
        if controller := turn.controller(nation):
            _pay_out(turn, nation, controller, turn.rules.region_reward * len(regions[nation]))


def _produce(turn: Turn, nation: str, regions: Regions) -> None:
    turn.credit(nation, net_income(turn, nation, regions))
    turn.events.append(
        Produced(
            clause="M3.1",
            nation=nation,
            factories=factory_income(turn, nation),
            regions=regions[nation],
            upkeep=upkeep(turn, nation),
            treasury=turn.money(nation),
        )
    )


def _raise_money(turn: Turn, nation: str) -> None:
    values = []
    for card in sorted(card for card in turn.bank if card.nation == nation):
        if turn.money(nation) < 0:
            turn.bank.remove(card)
            turn.sold.append(card)
            turn.credit(nation, card.value)
            values.append(card.value)
    if values:
        turn.events.append(Sold(clause="M3.2", nation=nation, values=tuple(values)))


def _go_bankrupt(turn: Turn, nation: str) -> None:
    turn.stacks = {place: stack for place, stack in turn.stacks.items() if stack.nation != nation}
    turn.bank += [bond.card for bond in turn.bonds_of(nation)]
    turn.bonds = [bond for bond in turn.bonds if bond.borrower != nation]
    turn.change(nation, treasury=Decimal(0))
    turn.events.append(Bankrupt(clause="M3.2", nation=nation))


def _pay_out(turn: Turn, nation: str, controller: str, reward: int) -> None:
    pot, stakes = turn.money(nation) / (1 if is_last_round(turn) else 2), turn.stakes(nation)
    shares = {
        id_: (pot * n / stakes.total()).quantize(Decimal("0.1"), ROUND_DOWN) for id_, n in stakes.items()
    }
    for investor, share in shares.items():
        turn.credit(nation, -share)
        turn.credit(investor, share)
    for_factories = turn.rules.factory_reward * factories_held(turn, nation)
    turn.credit(controller, reward + for_factories)
    turn.events.append(
        Dividend(
            clause="M3.3",
            nation=nation,
            shares=shares,
            controller=controller,
            reward=reward,
            factory_reward=for_factories,
        )
    )
