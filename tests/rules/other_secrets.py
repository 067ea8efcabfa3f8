"""For each ruleset, a position with one faction's secrets changed. A new ruleset must be added here."""

import re
from decimal import Decimal

from rules.imperator.model.position import JOKER, Mission
from rules.lotw.model.orders import Counterattack
from rules.lotw.model.position import Plans
from rules.missile_war.model.buildings import Kind


def _with_faction(position, id_, **changes):
    return position.but(factions={**position.factions, id_: position.factions[id_].but(**changes)})


def _diplomacy3(position, id_):
    own = position.secrets[id_]
    land = own.land.but(experience=Decimal(77), morale=Decimal(61), training=3)
    return position.but(secrets={**position.secrets, id_: own.but(land=land, building=())})


def _lotw(position, id_):
    return position.but(
        secrets=position.secrets.but(
            seed="other",
            plans={
                **position.secrets.plans,
                id_: Plans((Counterattack(origin="5", target="4", amount=7310),)),
            },
        )
    )


def _imperator(position, id_):
    cards = tuple(
        card.but(letter="A", country=None) if card == JOKER else JOKER
        for card in position.factions[id_].cards
    )
    return _with_faction(position, id_, cards=cards, mission=Mission(countries=41))


def _imperial(position, id_):
    hand = position.factions[id_].hand
    return _with_faction(position, id_, hand=tuple(card.but(value=card.value % 6 + 1) for card in hand))


def _missile_war(position, id_):
    """Other options and provinces; whatever was not hit or burnt is another building, and has starved."""
    design, damage = position.factions[id_].design, position.factions[id_].damage
    scorched = {*damage.craters, *damage.burnt}
    hidden = tuple(cell for cell, _ in design.objects if cell not in scorched)
    objects = tuple(
        (cell, Kind.BUNKER if cell in hidden and kind is not Kind.CITY else kind)
        for cell, kind in design.objects
    )
    rows = tuple((y, re.sub(r"[^.]", "z", marks)) for y, marks in design.rows)
    other = design.but(options=(), rows=rows, objects=objects, sea_routes=())
    return _with_faction(position, id_, design=other, damage=damage.but(abandoned=hidden))


SECRETS = {
    "diplomacy3": _diplomacy3,
    "lotw": _lotw,
    "imperator": _imperator,
    "imperial": _imperial,
    "missile_war": _missile_war,
}
