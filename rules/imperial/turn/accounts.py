"""M3.1 to M3.3: what the end of a round pays and costs."""

from collections import Counter
from collections.abc import Mapping
from decimal import ROUND_DOWN, Decimal

from rules.imperial.model.events import Bankrupt, Dividend, Produced, Sold
from rules.imperial.model.position import FACTORY_INCOME, REGION_INCOME, REGION_REWARD
from rules.imperial.model.turn import Table

Regions = Mapping[str, tuple[str, ...]]  # by the nation that holds them


def presence(table: Table) -> dict[str, Counter[str]]:
    """Each nation's armies in each region."""
    armies: dict[str, Counter[str]] = {region: Counter() for region in table.board.regions}
    for place, stack in table.stacks.items():
        if region := table.board.places[place].region:
            armies[region][stack.nation] += stack.size
    return armies


def holder(armies: Counter[str]) -> str | None:
    (first, most), (_, second), *_ = (*armies.most_common(2), ("", 0), ("", 0))
    return first if most > second else None


def regions_held(table: Table) -> Regions:
    holders = {region: holder(armies) for region, armies in presence(table).items()}
    return {nation: tuple(r for r in holders if holders[r] == nation) for nation in table.nations}


def factory_income(table: Table, nation: str) -> int:
    working = (
        table.lands[place].factory and not table.foreign(place, nation) for place in table.provinces(nation)
    )
    return FACTORY_INCOME * sum(working)


def upkeep(table: Table, nation: str) -> int:
    return table.rules.upkeep * max(table.strength(nation) - 1, 0)


def net_income(table: Table, nation: str, regions: Regions) -> int:
    return factory_income(table, nation) + REGION_INCOME * len(regions[nation]) - upkeep(table, nation)


def is_last_round(table: Table) -> bool:
    return table.round >= table.rules.rounds


def close_books(table: Table) -> None:
    regions = regions_held(table)
    for nation in table.nations:
        _produce(table, nation, regions)
    for nation in table.nations:
        _raise_money(table, nation)
        if table.money(nation) < 0:
            _go_bankrupt(table, nation)
        if controller := table.controller(nation):
            _pay_out(table, nation, controller, REGION_REWARD * len(regions[nation]))


def _produce(table: Table, nation: str, regions: Regions) -> None:
    table.credit(nation, net_income(table, nation, regions))
    table.events.append(
        Produced(
            clause="M3.1",
            nation=nation,
            factories=factory_income(table, nation),
            regions=regions[nation],
            upkeep=upkeep(table, nation),
            treasury=table.money(nation),
        )
    )


def _raise_money(table: Table, nation: str) -> None:
    values = []
    for card in sorted(card for card in table.bank if card.nation == nation):
        if table.money(nation) < 0:
            table.bank.remove(card)
            table.sold.append(card)
            table.credit(nation, card.value)
            values.append(card.value)
    if values:
        table.events.append(Sold(clause="M3.2", nation=nation, values=tuple(values)))


def _go_bankrupt(table: Table, nation: str) -> None:
    table.stacks = {place: stack for place, stack in table.stacks.items() if stack.nation != nation}
    table.bank += [bond.card for bond in table.bonds_of(nation)]
    table.bonds = [bond for bond in table.bonds if bond.borrower != nation]
    table.change(nation, treasury=Decimal(0))
    table.events.append(Bankrupt(clause="M3.2", nation=nation))


def _pay_out(table: Table, nation: str, controller: str, reward: int) -> None:
    pot, stakes = table.money(nation) / (1 if is_last_round(table) else 2), table.stakes(nation)
    shares = {
        id_: (pot * n / stakes.total()).quantize(Decimal("0.1"), ROUND_DOWN) for id_, n in stakes.items()
    }
    for investor, share in shares.items():
        table.credit(nation, -share)
        table.credit(investor, share)
    table.credit(controller, reward)
    table.events.append(
        Dividend(clause="M3.3", nation=nation, shares=shares, controller=controller, reward=reward)
    )
