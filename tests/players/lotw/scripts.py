"""Players with one idea each. The first four are from the playtest; the rest aim at edition 2."""

from rules.core.board import steps
from rules.lotw.model import land, money


class Sheet:
    def __init__(self, view):
        self.world, self.faction = view.world, view.faction
        self.near = self.world.board.land_neighbours
        self.own = land.provinces_of(self.world, self.faction)
        self.garrison = land.garrison(self.faction, self.world.house_rules)
        self.fresh = money.of(self.world, self.faction, "fresh")
        self.there = money.by_place(self.world)
        self.prey = [
            place
            for place in self.world.provinces
            if land.holder(self.world, place) not in (None, self.faction)
            and land.may_gain(self.world, self.faction, place)
        ]
        self.lines = []

    def spare(self, place):
        return max(self.fresh.get(place, 0) - self.garrison * (place in self.own), 0)

    def defence(self, place):
        walls = self.world.house_rules.wall_bonus if land.has_walls(self.world, place) else 1
        return int(sum(self.there[place].values()) * walls)

    def weakest_beside(self, place):
        return min((p for p in self.near[place] if p in self.prey), key=self.defence, default=None)

    def send(self, origin, target, amount):
        if 0 < amount <= self.fresh.get(origin, 0):
            self.fresh[origin] -= amount
            is_attack = land.holder(self.world, target) not in (None, self.faction)
            self.lines.append(f"from {origin} to {target} {amount}{' attack' * is_attack}")

    def refill(self):
        for place in self.own:
            richest = max(self.near[place], key=self.spare, default=None)
            self.send(
                richest,
                place,
                min(self.garrison - self.there[place].get(self.faction, 0), self.spare(richest)),
            )

    def close_in(self, targets, *, enter):
        distance = steps(targets, self.near)
        for place in [place for place in self.fresh if distance.get(place, 0) > (0 if enter else 1)]:
            step = min(self.near[place], key=lambda other: distance.get(other, len(distance)))
            if enter or step not in self.prey:
                self.send(place, step, self.spare(place))

    def strike_where(self, ratio):
        for target in sorted(self.prey, key=self.defence):
            origins = [place for place in self.near[target] if self.spare(place) >= self.garrison]
            if sum(map(self.spare, origins)) >= ratio * self.defence(target):
                for origin in origins:
                    self.send(origin, target, self.spare(origin))

    def strike_back(self):
        for place in self.own:
            sums = [n for n in (self.spare(place) * 2 // 3, self.spare(place) // 3) if n >= self.garrison]
            targets = [other for other in self.near[place] if other in self.prey]
            self.lines += [f"counterattack from {place} to {to} {n}" for n in sums for to in targets]


SCRIPTS = {}


def script(idea):
    def play(view, dice):
        if view.world.war or not view.world.turn:
            return ""
        sheet = Sheet(view)
        idea(sheet)
        return "\n".join(sheet.lines)

    SCRIPTS[idea.__name__] = play
    return idea


@script
def turtle(sheet):
    """Never moves."""


@script
def fist(sheet):
    """Everything beyond the garrisons marches on one province, the nearest to its largest army."""
    distance = steps(sorted(sheet.fresh, key=sheet.fresh.get)[-1:], sheet.near)
    targets = sorted((p for p in sheet.prey if p in distance), key=lambda p: (distance[p], sheet.defence(p)))
    sheet.close_in(targets[:1], enter=True)


@script
def berserk(sheet):
    """Every army attacks its weakest neighbour, whatever the odds."""
    sheet.refill()
    for place in list(sheet.fresh):
        if (target := sheet.weakest_beside(place)) and sheet.spare(place) >= sheet.garrison:
            sheet.send(place, target, sheet.spare(place))
    sheet.close_in(sheet.prey, enter=False)


@script
def penny(sheet):
    """One denarius into every foreign province in reach, so that it also spreads over unplayed land."""
    for place in list(sheet.fresh):
        for target in sheet.near[place]:
            if target not in sheet.own and not sheet.there[target].get(sheet.faction):
                sheet.send(place, target, 50 if land.is_closed(sheet.world, target) else 1)


@script
def locust(sheet):
    """A province may go one turn without its garrison, so the garrisons attack too."""
    sheet.refill()
    for place in list(sheet.fresh):
        if target := sheet.weakest_beside(place):
            restless = sheet.world.provinces[place].unrest
            sheet.send(place, target, sheet.spare(place) if restless else sheet.fresh[place])
    sheet.close_in(sheet.prey, enter=False)


@script
def prober(sheet):
    """The smallest lawful attack on every neighbour, in case one is empty."""
    sheet.refill()
    for target in sorted(sheet.prey, key=sheet.defence):
        origin = max(sheet.near[target], key=sheet.spare, default=None)
        if sheet.spare(origin) >= sheet.garrison:
            sheet.send(origin, target, sheet.garrison)
    sheet.close_in(sheet.prey, enter=False)


@script
def steamroller(sheet):
    """Attacks only at 3 : 1, which cannot lose. Otherwise it stands on the border and counterattacks."""
    sheet.refill()
    sheet.strike_where(3)
    sheet.close_in(sheet.prey, enter=False)
    sheet.strike_back()


@script
def traitor(sheet):
    """Offers passage to everybody, and attacks wherever it is the stronger all the same."""
    allowed = {sheet.faction, *sheet.world.factions[sheet.faction].allows}
    sheet.lines += [f"allow {id_}" for id_ in land.played(sheet.world) if id_ not in allowed]
    sheet.refill()
    sheet.strike_where(1.5)
    sheet.close_in(sheet.prey, enter=False)
    sheet.strike_back()
