"""Each faction's money is brought back to its allowance (L4.1, L4.2)."""

from collections import defaultdict
from collections.abc import Collection

from rules.lotw.model import land, money
from rules.lotw.model.events import Paid
from rules.lotw.model.position import Position, War
from rules.lotw.model.turn import Turn
from rules.lotw.turn import incidents

FINE_PARTS = 10  # a fine is usually one of so many


def pay(position: Position, war: War, gained: Collection[str], turn: Turn) -> Position:
    fresh: money.Money = defaultdict(dict)
    for faction in land.played(position):
        paid = account(position, faction, gained, faction in war.fined, faction in war.plagues)
        paid = incidents.after_pay(position, paid, turn)
        turn.note(paid)
        for place, amount in paid.balance.items():
            money.put(fresh, place, faction, amount)
    return position.but(armies=money.as_armies(fresh))


def account(position: Position, faction: str, gained: Collection[str], fined: bool, plague: bool) -> Paid:
    own, allowance = land.provinces_of(position, faction), land.allowance(faction, position.house_rules)
    capital = land.seat_of(position, faction) or own[0]
    fine = money.rounded(allowance * len(own) * position.house_rules.fine_percent, 100) if fined else 0
    # L2.7: after a plague all the money is spread, over all the provinces.
    balance = defaultdict(int, {} if plague else money.of(position, faction))
    sharers = [place for place in own if plague or place not in gained]
    left, new = sum(balance.values()), allowance * (len(own) - len(sharers))
    changes = incidents.pay_changes(position, faction, allowance, allowance * len(own) - fine)
    difference = allowance * len(own) - fine + sum(changes.values()) - left - new
    share = money.rounded(difference, len(sharers)) if sharers else 0
    rest = difference - share * len(sharers)
    for place in sharers:
        balance[place] += share
    balance[capital] += new + rest
    shortfall = _make_good(balance, capital)
    return Paid(
        faction=faction,
        capital=capital,
        provinces=len(own),
        allowance=allowance,
        fine=fine,
        left=left,
        gained=new,
        share=share,
        sharers=len(sharers),
        rest=rest,
        shortfall=shortfall,
        plague=plague,
        fortune=sum(change for incident, change in changes.items() if not incident.secret),
        balance={place: balance[place] for place in land.in_order(balance) if balance[place]},
    )


def _make_good(balance: dict[str, int], capital: str) -> int:
    """What a province cannot give is taken from the capital, then from the largest armies."""
    owed = shortfall = -sum(amount for amount in balance.values() if amount < 0)
    for place in sorted(land.in_order(balance), key=lambda place: (place != capital, -balance[place])):
        held = max(balance[place], 0)
        taken = min(held, owed)
        balance[place], owed = held - taken, owed - taken
    return shortfall
