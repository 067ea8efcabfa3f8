"""One nation's units and money while its sheet is worked through."""

from collections.abc import Callable, Iterable
from decimal import Decimal

from rules.core import closures
from rules.core.board import Board
from rules.core.records import Refusal
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import ZERO
from rules.diplomacy3.model.events import Purpose, StrengthChanged
from rules.diplomacy3.model.forces import Entry, Force, mobilise
from rules.diplomacy3.model.ground import Passable, World
from rules.diplomacy3.model.orders import CORPS, Branch, FleetName, Kind
from rules.diplomacy3.model.position import UNATTACHED, Building, Unit
from rules.diplomacy3.model.routes import Route

Post = tuple[int, Kind, str]  # an army, a kind of troops and a province


class Planner:
    def __init__(
        self, world: World, nation: str, units: Iterable[Unit], cash: Decimal, *, hopeful: bool
    ) -> None:
        self.world = world
        self.board = world.board
        self.rules = world.house_rules
        self.ways = closures.open_ways(world)  # the board on which to look for routes (D12.4)
        self.nation = nation
        self.hopeful = hopeful
        self.friendly = ground.friendly(world, nation)
        self.homeland = ground.homeland(world, nation)

        self.forces = list(map(mobilise, units))
        self.troops: dict[Post, Force] = {}
        self.hqs: dict[int, Force] = {}
        self.commands: dict[int, Force] = {}
        self.fleets: dict[FleetName, Force] = {}
        self._call_the_roll()
        self.named: set[Post | FleetName] = set()  # by some line, and so left out of general orders (D5)

        self.cash = cash
        self.spent: dict[Purpose, Decimal] = {}
        self.ammo_bought = 0
        self.building: list[Building] = []
        self.training: dict[Branch, int] = {}  # the standing levels
        self.trained: set[Branch] = set()  # those paid for
        self.changes: list[StrengthChanged] = []

    def _call_the_roll(self) -> None:
        for force in self.forces:
            if force.kind in CORPS:
                self.troops[force.army, force.kind, force.place] = force
            elif force.kind is Kind.HQ:
                self.hqs[force.army] = force
            elif force.kind is Kind.COMMAND:
                self.commands[force.army] = force
            else:
                self.fleets[FleetName(force.army, force.number)] = force

    def hq(self, army: int) -> Force:
        if army not in self.hqs:
            raise Refusal("no_army", army=army)
        return self.hqs[army]

    def command(self, navy: int) -> Force:
        if navy not in self.commands:
            raise Refusal("no_navy", navy=navy)
        return self.commands[navy]

    def fleet(self, name: FleetName) -> Force:
        if name not in self.fleets or not self.fleets[name].strength:
            raise Refusal("no_fleet", fleet=str(name))
        return self.fleets[name]

    def part(self, army: int, kind: Kind, place: str) -> Force:
        if part := self.troops.get((army, kind, place)):
            return part
        if army == UNATTACHED:
            raise Refusal("no_garrison", kind=kind.value, place=place)
        self.hq(army)
        raise Refusal("no_such_troops", army=army, kind=kind.value, place=place)

    def parts(self, army: int, kind: Kind) -> list[Force]:
        return [part for part in self.troops.values() if part.army == army and part.kind is kind]

    def enough(self, army: int, kind: Kind, place: str, corps: Decimal) -> Force:
        part = self.part(army, kind, place)
        if part.corps < corps:
            raise Refusal("too_few_corps", kind=kind.value, place=place, corps=str(part.corps))
        return part

    def draw(self, part: Force, corps: Decimal) -> Force:
        """Takes corps out of a part, as a force of their own."""
        drawn = part.split(corps)
        self.forces.append(drawn)
        if not part.corps:
            self.troops.pop((part.army, part.kind, part.place), None)
        return drawn

    def enrol(self, force: Force, army: int) -> None:
        force.army = army
        if (part := self.troops.setdefault((army, force.kind, force.place), force)) is not force:
            part.absorb(force)

    def pay(self, entry: Entry, bill: dict[Purpose, Decimal]) -> None:
        """D3.8"""
        entry.cost = price = sum(bill.values(), ZERO)
        if price > self.cash and price > ZERO:
            if not self.hopeful:
                raise Refusal("cannot_pay", price=str(price), cash=str(self.cash))
            entry.doubt("short_of_money", price=str(price), cash=str(self.cash))
        else:
            self.spend(bill)

    def spend(self, bill: dict[Purpose, Decimal]) -> None:
        for purpose, amount in bill.items():
            self.cash -= amount
            self.spent[purpose] = self.spent.get(purpose, ZERO) + amount

    def way(
        self, entry: Entry, find: Callable[[Board, Passable], Route | None], *, assault: bool = False
    ) -> Route | None:
        """A route over friendly ground or, if hopeful, over ground that its owners may yet open (D2.2)."""
        route = find(self.ways, self.friendly)
        if not route and (route := find(self.ways, self.world.provinces.__contains__)):
            closed = [
                place
                for place in route[1 : -1 if assault else None]
                if place not in self.board.seas and not self.friendly(place)
            ]
            hosts = sorted({host for place in closed if (host := ground.owner(self.world, place))})
            if not self.hopeful:
                raise Refusal("ground_closed", hosts=hosts)
            entry.doubt("needs_permission", hosts=hosts)
        if not route and self.ways is not self.board:
            self.check_open(find(self.board, self.world.provinces.__contains__) or ())
        return route

    def check_open(self, route: Route) -> None:
        """D12.4"""
        if why := closures.barrier(self.world, route):
            raise Refusal(why.code, **why.values)

    def check_ammunition(self) -> None:
        """D6.2"""
        if self.world.factions[self.nation].ammo <= 0:
            raise Refusal("no_ammunition")

    def check_target(self, place: str) -> None:
        host = ground.owner(self.world, place)
        if host is None:
            raise Refusal("not_a_province" if place in self.board.seas else "out_of_play", place=place)
        if host == self.nation:
            raise Refusal("own_province", place=place)
        if ground.bound(self.world, self.nation, host):
            raise Refusal("feudal_peace", nation=host)
        self.check_ammunition()

    def check_homeland(self, place: str) -> None:
        if not self.homeland(place):
            raise Refusal("not_homeland", place=place)
