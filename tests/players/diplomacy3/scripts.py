"""Players with one idea each, which try to break Diplomacy III. They share no judgement with the bot."""

from dataclasses import dataclass

from rules.diplomacy3.model import ground, prices, routes
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.orders.planning.dealings import smallest_vassal, spoils, victor


def settlements(view):
    for nation, faction in view.factions.items():
        if victor(view, nation) == view.me:
            others = [place for place in spoils(view, nation) if place != faction.capital]
            given = smallest_vassal(view, nation) - 1
            keeping = f" keeping {', '.join(others[given:])}" if others[given:] else ""
            yield f"vassalize {nation}{keeping}" if len(others) >= given else f"annex {nation}"


def points_for(view, place):
    """The province, the capital, and a share of the 25 for a vassal."""
    owner, scored = view.provinces[place].owner, view.factions[view.me].honours.capitals
    capitals = (n.size for id_, n in view.factions.items() if n.capital == place and id_ not in scored)
    return 1 + sum(capitals) + 25 / sum(each.owner == owner for each in view.provinces.values())


def minors_only(view, place):
    owner = view.factions[view.provinces[place].owner]
    return 0 if owner.played or owner.size > 6 else points_for(view, place)


def capitals_first(view, place):
    owner = view.factions[view.provinces[place].owner]
    return points_for(view, place) + 50 * (owner.played and owner.capital == place)


def vassals_first(view, place):
    return points_for(view, place) * (4 if view.factions[view.provinces[place].owner].suzerain else 1)


@dataclass(frozen=True)
class Raider:
    """Every part goes for the best province that it can take alone, by land or sea."""

    worth: object = points_for
    least: int = 0  # the strength below which it does not split a part
    fights: bool = False  # or else it enters only empty provinces
    builds: bool = True
    courts: bool = False  # it opens its ground to every player, so that bots leave it alone

    def __call__(self, view, _dice):
        if not view.factions[view.me].alive:
            return ""
        if view.turn == 0:
            return self.deployment(view)
        home = list(filter(ground.homeland(view, view.me), view.provinces))
        attacks, fares = self.attacks(view)
        recruits = self.recruits(view, home, view.factions[view.me].treasury - fares) if self.builds else ()
        return "\n".join((*settlements(view), *self.courtship(view), *attacks, *recruits))

    def deployment(self, view):
        home = list(filter(ground.homeland(view, view.me), view.provinces))
        home.sort(key=lambda place: (place != view.factions[view.me].capital, not view.board.is_port(place)))

        def posts(kind):
            strength = sum(unit.strength for unit in view.units_of(view.me) if unit.kind is kind)
            return ", ".join(home[: max(int(strength / (self.least or 1)), 1)])

        return f"army 1 deploy hq {home[0]} infantry {posts(Kind.INFANTRY)} cavalry {posts(Kind.CAVALRY)}"

    def courtship(self, view):
        players = (id_ for id_, nation in view.factions.items() if nation.played and nation.alive)
        return [f"allow {id_}" for id_ in players if self.courts and not ground.allows(view, view.me, id_)]

    def attacks(self, view):
        friendly, lines, taken, fares = ground.friendly(view, view.me), [], set(), 0
        guards = {}
        for unit in view.armies:
            if unit.is_troops and unit.owner != view.me:
                guards[unit.place] = guards.get(unit.place, 0) + unit.strength
        parts = [unit for unit in view.units_of(view.me) if unit.is_troops and unit.army]
        for part in sorted(parts, key=lambda unit: -unit.strength):
            ways = dict.fromkeys(routes.marches(view.board, friendly, part.place, part.kind), 0)
            for way in routes.landings(view.board, friendly, part.place):
                ways[way] = prices.fare(view.board, [part], way)
            able = (
                (self.worth(view, way[-1]) - len(way) / 10, way)
                for way, fare in ways.items()
                if way[-1] not in taken
                and not friendly(way[-1])
                and fares + fare <= max(view.factions[view.me].treasury, 0)
                and self.can_take(view, part, way[-1], guards.get(way[-1], 0))
            )
            worth, way = max(able, default=(0, ()))
            if worth > 0:
                taken.add(way[-1])
                fares += ways[way]
                lines.append(self.order(view, part, way))
        return lines, fares

    def can_take(self, view, part, place, guard):
        enough = not self.least or part.strength >= ground.strength_to_take(view, place)
        beatable = not guard or (self.fights and part.strength > guard)
        return ground.may_attack(view, view.me, place) and enough and beatable

    def order(self, view, part, way):
        kind, spread = part.kind.value, " spread" * (part.strength >= 2 * self.least)
        if way[-2] in view.board.seas:
            return f"army 1 land {way[-1]} from {part.place} with {kind}{spread}"
        if len(way) == 2:
            return f"army 1 attack {way[-1]} from {part.place} with {kind}{spread}"
        return f"army 1 move {kind} from {part.place} to {way[-1]}{spread}"

    def recruits(self, view, home, cash):
        """New corps join at the HQ, which stays at home, and levelling carries them to the front (D4.1)."""
        units = view.units_of(view.me)
        hq = next((unit.place for unit in units if unit.kind is Kind.HQ), None)
        for unit in units:
            if unit.is_troops and not unit.army and unit.place == hq:
                yield f"attach {unit.corps} {unit.kind.value} in {hq} to army 1"
        if view.factions[view.me].ammo < prices.ammunition(units):
            yield "buy 200 ammo"
        if hq in home and (count := int((cash - 30) / 10)) > 0:
            yield f"build {count} infantry in {hq}"


def turtle(view, _dice):
    """Piles everything into its capital, in the hope of being the strongest when the others are worn out."""
    nation = view.factions[view.me]
    if not nation.alive:
        return ""
    if view.turn == 0:
        return f"army 1 deploy hq {nation.capital} infantry {nation.capital} cavalry {nation.capital}"
    recruits = Raider().recruits(view, [nation.capital], nation.treasury)
    return "\n".join((f"army 1 defend {nation.capital} all-round", *recruits))


SCRIPTS = {
    "swarm": Raider(builds=False),
    "threshold swarm": Raider(least=100),
    "capital swarm": Raider(least=300, fights=True),
    "farmer": Raider(minors_only, least=200, fights=True),
    "flatterer": Raider(minors_only, least=200, fights=True, courts=True),
    "rusher": Raider(capitals_first, least=500, fights=True),
    "poacher": Raider(vassals_first, least=300, fights=True),
    "turtle": turtle,
}
