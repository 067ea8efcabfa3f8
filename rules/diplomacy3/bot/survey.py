"""What the bot makes of the map: whose ground it may use, whom it may attack, and who stands where.

It weighs things in floats, since it only guesses. What it orders is exact, and is checked like any sheet.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from rules.core import incidents
from rules.core.board import steps
from rules.core.bots import Brief
from rules.core.closures import open_ways
from rules.core.dice import Dice
from rules.diplomacy3.bot.pacts import OFFER_INTERVAL, Relations, overlord
from rules.diplomacy3.bot.temperament import temperament
from rules.diplomacy3.model import ground, power, routes
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.incidents import income
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.model.routes import Route
from rules.diplomacy3.model.view import View, assumed_morale

_OPENING = 4  # turns in which it marches on no player's capital
_MOST_FRIENDS = 3  # with this many it offers no more passage


class Stack(NamedTuple):
    """The troops of one army in one province."""

    army: int
    place: str
    units: tuple[Unit, ...]

    @property
    def strength(self) -> Decimal:
        return total(unit.strength for unit in self.units)


@dataclass(eq=False)
class Part:
    """One army's troops of one kind in one province, which take one order (D5)."""

    unit: Unit
    army: int
    kind: Kind
    place: str
    corps: float
    strength: float
    readiness: float

    @classmethod
    def of(cls, unit: Unit) -> "Part":
        return cls(
            unit, unit.army, unit.kind, unit.place, float(unit.corps), float(unit.strength), readiness(unit)
        )


def readiness(unit: Unit) -> float:
    """D4.4"""
    return (power.CUT_OFF_TURNS - unit.cut_off) / 10 if unit.cut_off else 1


class Survey:
    def __init__(self, view: View, dice: Dice, brief: Brief | None = None) -> None:
        self.view, self.board, self.me = view, open_ways(view), view.me
        self.rules = view.house_rules
        self.nation = view.factions[view.me]
        self.dice, self.brief = dice, brief or Brief()
        self.temperament = temperament(dice, view.me, self.brief.level)
        self.relations = Relations(view)
        self.homeland = ground.homeland(view, view.me)
        self.held = ground.holdings(view)
        self.income = income(view, view.me, self.held[view.me])
        self.capitals = {nation.capital: id_ for id_, nation in view.factions.items()}
        self.units = view.units_of(view.me)
        self.hqs = {unit.army: unit for unit in self.units if unit.kind is Kind.HQ}
        self.garrisons = stacks(unit for unit in self.units if unit.is_troops and unit.army == UNATTACHED)
        self.foreign: dict[str, list[Unit]] = defaultdict(list)  # troops, by province
        for unit in view.armies:
            if unit.owner != view.me and unit.is_troops:
                self.foreign[unit.place].append(unit)

        self.partners = self.brief.partners(view.me)
        self.opening = [] if self.nation.suzerain else self._newly_welcome()
        self.at_peace = {id_ for id_ in view.factions if self._keeps_peace_with(id_)}
        self._open = {place for id_ in view.factions if self._stays_open(id_) for place in self.held[id_]}
        self.friendly = self._open.__contains__
        self._rides: dict[str, dict[str, Route]] = {}
        self._regions: dict[str, str] = {}

    def chance(self, *subject: object) -> float:
        """From 0.01 to 1, the same all turn."""
        return self.dice.roll(100, self.view.turn, self.me, *subject) / 100

    @cached_property
    def skill(self) -> float:
        view, land = self.view, self.view.dossiers[self.me].land
        skill = power.skill(view, self.me, land.experience, Decimal(self.rules.units[Kind.HQ].strength))
        skill *= incidents.power(view, self.me, ()) * incidents.power(view, self.me, (), secret=True)
        return float(skill * assumed_morale(land) / 100)

    def _newly_welcome(self) -> list[str]:
        """Those whose offer of passage it accepts, and now and then one to whom it makes its own."""
        relations, allowed = self.relations, self.nation.allows
        partners = (id_ for id_ in sorted(self.partners) if id_ in relations.players and id_ not in allowed)
        welcome = [id_ for id_ in partners if self.me in self.view.factions[id_].allows]
        welcome += [id_ for id_ in relations.suitors(self.me) if id_ not in welcome]
        friends = len(welcome) + sum(id_ in relations.players for id_ in allowed)
        offers = self.view.turn % OFFER_INTERVAL == 1 and friends < _MOST_FRIENDS
        if offers and self.chance("offer") <= self.temperament.sociability:
            strangers = (id_ for id_ in relations.strangers(self.me) if id_ not in welcome)
            if willing := [id_ for id_ in strangers if not relations.objection(id_, self.me)]:
                welcome.append(self.dice.pick(willing, self.view.turn, self.me, "offer to"))
        return welcome

    def _keeps_peace_with(self, nation: str) -> bool:
        lords = {nation, overlord(self.view, nation)}
        if overlord(self.view, self.me) in lords or not lords.isdisjoint((*self.partners, *self.opening)):
            return True
        return any(ground.allows(self.view, self.me, id_) for id_ in lords)

    def _stays_open(self, host: str) -> bool:
        """A route over ground that closes this turn would be refused (D2.2)."""
        if ground.bound(self.view, host, self.me):
            return True
        lord = overlord(self.view, host)
        return ground.allows(self.view, host, self.me) and not self.relations.closes(lord, self.me)

    @cached_property
    def prey(self) -> dict[str, str]:
        """The provinces that it would attack, with their owners. A friend's troops shield theirs."""
        prey = {}
        for id_, places in self.held.items():
            if id_ not in self.at_peace:
                prey.update({p: id_ for p in places if self._may_invade(id_, p) and not self._shielded(p)})
        return prey

    def _may_invade(self, owner: str, place: str) -> bool:
        """While it is patient it leaves a player's homeland alone, and an easy bot the rest too."""
        lord = overlord(self.view, owner)
        if lord not in self.relations.players or self.view.turn >= self.temperament.patience:
            return True
        if self.capitals.get(place) == lord:
            return self.view.turn > _OPENING and self.relations.wronged(self.me, lord)
        abroad = self.view.provinces[place].founder != lord
        return self.relations.wronged(self.me, lord) or (abroad and self.brief.level == "hard")

    def _shielded(self, place: str) -> bool:
        return any(unit.owner in self.at_peace for unit in self.foreign.get(place, ()))

    def is_prey(self, place: str) -> bool:
        return place in self.prey

    def prey_beside(self, place: str) -> list[str]:
        return [other for other in self.board.land_neighbours[place] if other in self.prey]

    def is_hostile(self, unit: Unit) -> bool:
        """It could attack: garrisons and unplayed nations never do (D4.2, D1.4)."""
        played = self.view.factions[unit.owner].played
        return played and unit.army != UNATTACHED and unit.owner not in self.at_peace

    def rides(self, origin: str) -> dict[str, Route]:
        """The cheapest transport to each province in reach."""
        if origin not in self._rides:
            self._rides[origin] = routes.by_target(routes.transports(self.board, self.friendly, origin))
        return self._rides[origin]

    def walks(self, origin: str, kind: Kind) -> dict[str, Route]:
        return routes.by_target(routes.moves(self.board, self.friendly, origin, kind, self.rules))

    def fare(self, kind: Kind, corps: float, route: Route) -> float:
        return corps * self.rules.units[kind].fare * routes.paid_steps(self.board, route)

    def region(self, place: str) -> str:
        """Names the stretch of friendly land that a province is in. An army keeps contact within one."""
        if place not in self._regions:
            joined = steps([place], self.view.board.land_neighbours, self.friendly)
            self._regions.update(dict.fromkeys(joined if self.friendly(place) else [place], place))
        return self._regions[place]

    @cached_property
    def patrolled(self) -> set[str]:
        """The zones where a fleet may turn its convoys back (D8.3)."""
        return {u.place for u in self.view.armies if u.place in self.board.seas and self.is_hostile(u)}


def stacks(units: Iterable[Unit]) -> list[Stack]:
    found: dict[tuple[int, str], list[Unit]] = defaultdict(list)
    for unit in units:
        found[unit.army, unit.place].append(unit)
    return [Stack(army, place, tuple(its)) for (army, place), its in found.items()]
