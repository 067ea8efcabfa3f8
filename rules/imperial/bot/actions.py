"""Every order worth a thought, each with its price in millions."""

from collections.abc import Iterator

from rules.imperial.bot.campaign import Campaign
from rules.imperial.bot.outlook import TAXED, Outlook
from rules.imperial.model import orders as o
from rules.imperial.model.position import FACTORY_COST, Card
from rules.imperial.orders.actions import bonds
from rules.imperial.orders.check import is_legal

CARD_WORTH = 0.2  # of each point kept in hand, for each turn that is left to play it in
Prices = Iterator[tuple[o.AnyOrder, float]]


def priced(outlook: Outlook) -> Prices:
    turn = outlook.turn
    if turn.round == 0:
        return _first_bonds(outlook)
    return _investments(outlook) if turn.stage == "investing" else _with_cards(outlook)


def _first_bonds(outlook: Outlook) -> Prices:
    return ((o.Lay(card), outlook.of_bond(card)) for card in outlook.turn.parties[outlook.me].hand)


def _investments(outlook: Outlook) -> Prices:
    turn = outlook.turn
    yield o.Pass(None), 0
    for bond in turn.bank:
        if bond.value <= turn.money(outlook.me):
            yield o.Buy(None, bond), outlook.of_bond(bond, paid=bond.value)


def _with_cards(outlook: Outlook) -> Prices:
    """Each action with the lowest card that allows it."""
    turn, me = outlook.turn, outlook.me
    hand = sorted(bonds.playable(turn, me), key=lambda card: card.value)
    cards: list[Card | None] = [*hand] if hand else [None]
    per_point = CARD_WORTH * outlook.turns_after * bool(turn.parties[me].hand)
    for action, price in _actions(outlook, hand):
        played = (action.but(card=card) for card in cards)
        if order := next((order for order in played if is_legal(turn, me, order)), None):
            yield order, price - per_point * (order.card.value if order.card else 0)


def _actions(outlook: Outlook, hand: list[Card]) -> Iterator[tuple[o.AnyAction, float]]:
    turn, most = outlook.turn, max((card.value for card in hand), default=0)
    yield o.Pass(None), -outlook.temper.whim
    for bond in sorted({*turn.bank, *hand}):
        if bond.value <= most:
            yield o.Buy(None, bond), outlook.of_bond(bond)
    for nation in turn.nations:
        # Somebody else may yet tax it in this round.
        yield o.Tax(None, nation), (1 - TAXED / 3) * outlook.treasury[nation] * turn.stakes(nation).total()
    campaign = Campaign(outlook)
    for nation in campaign.ours:
        yield from _building(campaign, nation)
        marches, gain = campaign.best_move(nation)
        if marches:
            yield o.Move(None, marches), gain


def _building(campaign: Campaign, nation: str) -> Iterator[tuple[o.AnyAction, float]]:
    turn, outlook = campaign.turn, campaign.outlook
    free = [place for place in turn.provinces(nation) if not turn.foreign(place, nation)]
    bases = [place for place in free if turn.lands[place].factory or turn.lands[place].capital]
    for places in dict.fromkeys([*((base,) for base in bases), tuple(bases)]):
        if places and turn.rules.army_cost * len(places) <= turn.money(nation):
            yield o.BuildArmies(None, places), campaign.of_recruits(nation, places)
    sites = {place: campaign.of_factory(nation, place) for place in free if not turn.lands[place].factory}
    if sites:
        best = max(sites, key=sites.__getitem__)
        price = FACTORY_COST * outlook.treasury[nation]
        yield o.BuildFactory(None, best), sites[best] - price + outlook.temper.industry
