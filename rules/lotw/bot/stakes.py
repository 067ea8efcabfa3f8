"""What a sum in a province is worth, in provinces kept or won, against what the others may do there."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from rules.core.dice import Dice
from rules.core.incidents import power
from rules.lotw.bot.survey import Survey
from rules.lotw.bot.temper import Temper, between
from rules.lotw.model import land

# These figures were tuned in games between bots.
MARCHES = 0.6  # the chance that a hostile army with one way to go attacks
TRUST = 0.3  # what is left of that chance in peace
LEAVES, REINFORCED = 0.45, 0.2  # the chances that a defender marches off, or gets help
KEEPING = 1.2  # a province kept, against one won
CAPITAL = 2.0  # the walls too
REPULSE = 0.15  # a failed attack invites a counterattack
DISPERSAL = 0.05  # for each allowance lost, which comes back spread over the rear (L4.2)
REBEL = (0.4, 0.65, 1.0, 1.0)  # by the turns that it has been held (L4.5)
FEUD, FEUD_TURNS = 0.55, 6
BALANCE = 0.7  # the power of a rival's income, against its own, by which that rival's land is worth more
DREAD = 1.6  # and that of its pay for a province
LAST_PUSH = 1.5


class Foe(NamedTuple):
    chance: float
    power: float  # in the bot's own money


@dataclass(frozen=True)
class Stake:
    place: str
    worth: float
    foes: tuple[Foe, ...]  # the ways that the turn may go there, whose chances add up to one
    sure_win_ratio: int
    least: int = 0  # a smaller sum achieves nothing
    repulse: float = 0  # the cost of losing
    dispersal: float = 0  # and more, for each denarius

    def chance(self, amount: float) -> float:
        if amount < self.least or not amount:
            return 0 if self.least else sum(foe.chance for foe in self.foes if not foe.power)
        ratio, total = self.sure_win_ratio, 0.0
        for chance, theirs in self.foes:
            if ratio and amount >= ratio * theirs:
                total += chance
            elif not ratio or theirs < ratio * amount:
                total += chance * amount * amount / (amount * amount + theirs * theirs)
        return total

    def value(self, amount: float) -> float:
        chance = self.chance(amount)
        risk = (self.repulse + self.dispersal * amount) * (1 - chance) if amount else 0
        return self.worth * chance - risk

    @property
    def opposition(self) -> float:
        return sum(chance * theirs for chance, theirs in self.foes)


def stakes_of(survey: Survey, temper: Temper, dice: Dice) -> dict[str, Stake]:
    """Its provinces that could be attacked, and those that it could win from where it stands."""
    held = [place for place, armies in survey.there.items() if survey.faction in armies]
    bases = [place for place in (*survey.own, *held) if place not in survey.board.seas]
    in_reach = {*bases, *(other for place in bases for other in survey.near[place])}
    defences = (_defence(survey, place, temper) for place in survey.own)
    prizes = (
        _prize(survey, place, temper, dice) for place in land.in_order(in_reach) if survey.is_prize(place)
    )
    return {stake.place: stake for stake in (*defences, *prizes) if stake}


def _edge(survey: Survey, other: str, place: str) -> float:
    """What another faction's denarius is worth there in the bot's own, by walls and events."""
    world, edge = survey.world, 1.0
    if world.incidents:
        ours = power(world, survey.faction, [place])
        edge = float(power(world, other, [place]) / ours) if ours else edge
    if land.has_walls(world, place) and (holder := survey.holders.get(place)) in (other, survey.faction):
        edge *= float(world.house_rules.wall_bonus) ** (1 if holder == other else -1)
    return edge


def _threats(survey: Survey, place: str) -> tuple[float, float, float]:
    """The chance of an attack, the strongest single army, and all that one faction could bring."""
    calm, strongest, totals = 1.0, 0.0, Counter[str]()
    for origin in (place, *survey.near[place]):
        for other in survey.foreign(origin):
            spare = survey.spare(other, origin)
            if spare < land.least_attack(other, survey.world.house_rules):
                continue
            ways = sum(survey.holders.get(to, other) != other for to in survey.near[origin])
            calm *= 1 - MARCHES / max(ways, 1) ** 0.5 * (TRUST if survey.trusts(other) else 1)
            strongest = max(strongest, spare * _edge(survey, other, place))
            totals[other] += spare
    most = max((total * _edge(survey, other, place) for other, total in totals.items()), default=0)
    return 1 - calm, strongest, most


def _defence(survey: Survey, place: str, temper: Temper) -> Stake | None:
    chance, strongest, most = _threats(survey, place)
    if not chance:
        return None
    worth = KEEPING * temper.caution * (CAPITAL if land.has_walls(survey.world, place) else 1)
    foes = Foe(1 - chance, 0), Foe(chance / 2, 0.7 * strongest), Foe(chance / 2, most)
    return Stake(place, worth, foes, survey.world.house_rules.sure_win_ratio)


def _prize(survey: Survey, place: str, temper: Temper, dice: Dice) -> Stake:
    world, faction, holder = survey.world, survey.faction, survey.holders.get(place)
    worth = temper.greed * between(0.85, 1.15, dice, "whim", world.turn, faction, place)
    standing = sum(amount * _edge(survey, id_, place) for id_, amount in survey.foreign(place).items())
    if holder:
        worth *= _enmity(survey, holder, dice)
        edge = _edge(survey, holder, place)
        help_ = sum(survey.spare(holder, other) for other in survey.near[place])
        foes: tuple[Foe, ...] = (
            Foe(LEAVES, standing - 0.8 * survey.spare(holder, place) * edge),
            Foe(1 - LEAVES - REINFORCED, standing),
            Foe(REINFORCED, standing + 0.7 * help_ * edge),
        )
    else:
        province = world.provinces[place]
        worth *= REBEL[province.held if province.pacifier == faction else 0]
        chance, strongest, _ = _threats(survey, place)
        foes = Foe(1 - chance, standing), Foe(chance, max(standing, 0.7 * strongest))
    rules = world.house_rules
    dispersal = DISPERSAL / land.allowance(faction, rules)
    return Stake(place, worth, foes, rules.sure_win_ratio, survey.garrison, REPULSE * bool(holder), dispersal)


def _enmity(survey: Survey, rival: str, dice: Dice) -> float:
    """Feuds come and go. It weakens the richer rivals first, until it goes all out."""
    world = survey.world
    feud = between(1 - FEUD, 1 + FEUD, dice, "feud", world.turn // FEUD_TURNS, survey.faction, rival)
    size = survey.income(rival) / max(survey.income(survey.faction), 1)
    # A rival whose provinces pay more wins any long war, so it is fought first (L1.2).
    rules = world.house_rules
    richer = land.allowance(rival, rules) / land.allowance(survey.faction, rules)
    dread: float = min(max(richer, 1), 1.5) ** DREAD
    return feud * dread * (LAST_PUSH if survey.is_all_out else min(max(size**BALANCE, 0.3), 2.0))
