"""What the bot builds, and where."""

from collections.abc import Iterator
from decimal import Decimal

from rules.diplomacy3.bot.campaign import Campaign
from rules.diplomacy3.bot.survey import Survey
from rules.diplomacy3.model import prices
from rules.diplomacy3.model.amounts import CENT, total
from rules.diplomacy3.model.orders import AnyOrder, Build, Kind

_CORPS_AN_ARMY = 11
_INCOME_A_FLEET = 200

Wish = tuple[Kind, str, int]  # what, where, and how many at most


def building(survey: Survey, war: Campaign, cash: Decimal) -> Iterator[AnyOrder]:
    """Each wish in turn, as far as the money goes and the income will bear the upkeep."""
    home = [place for place in survey.held[survey.me] if survey.homeland(place)]
    room = survey.income * Decimal(survey.temperament.thrift) - prices.upkeep(survey.units, survey.rules)
    room += survey.nation.treasury / 20 if survey.brief.level == "hard" else 0
    built: dict[tuple[Kind, str], int] = {}
    for kind, place, most in _wishes(survey, war, home, cash) if home else ():
        figures = survey.rules.units[kind]
        borne = most if kind is Kind.HQ else room / max(figures.upkeep, CENT)
        if (count := int(min(most, cash / figures.price, borne))) > 0:
            cash, room = cash - count * figures.price, room - count * figures.upkeep
            built[kind, place] = built.get((kind, place), 0) + count
    yield from (Build(count=count, kind=kind, place=place) for (kind, place), count in built.items())


def _wishes(survey: Survey, war: Campaign, home: list[str], cash: Decimal) -> Iterator[Wish]:
    muster, capital, rules = war.muster, survey.nation.capital, survey.rules
    holding = sum(m.part.corps for m in war.missions if m.end == capital and m.manner == "defence")
    yield Kind.INFANTRY, capital, round(muster.guard_wanted - float(muster.guard) - 3 * holding)
    depot = _depot(survey, war, home)
    yield from _staff_and_ships(survey, war, home, depot)
    other = survey.dice.pick(rules.corps[1:], survey.view.turn, survey.me, "kind")
    wanted = int(float(cash / rules.units[other].price) * survey.temperament.horse)
    yield other, depot, wanted if wanted > 1 or other is not Kind.CAVALRY else 0
    yield Kind.INFANTRY, depot, int(cash / rules.units[Kind.INFANTRY].price)


def _depot(survey: Survey, war: Campaign, home: list[str]) -> str:
    """Best of all where an HQ will wait for troops, since they can then attack at once."""
    led = {mission.part.army for mission in war.missions}
    waiting = {place for army, place in war.stations.items() if army not in led}
    coming = survey.view.dossiers[survey.me].building
    waiting |= {each.place for each in coming if each.kind is Kind.HQ and each.ready <= survey.view.turn}
    posts = {m.end for m in war.missions if m.part.kind is Kind.INFANTRY and m.part.readiness == 1}

    def merit(place: str) -> tuple[bool, float]:
        whim = 0.8 + 0.4 * survey.chance("depot", place)
        return place in waiting, war.prizes.lure(place) * whim * (1.5 if place in posts else 1)

    return max(home, key=merit)


def _staff_and_ships(survey: Survey, war: Campaign, home: list[str], depot: str) -> Iterator[Wish]:
    """One more HQ, command or fleet, where there are too few and none is on the way."""
    coming = {building.kind for building in survey.view.dossiers[survey.me].building}
    count = {kind: total(u.corps for u in survey.units if u.kind is kind) for kind in survey.rules.kinds}
    corps = total(count[kind] for kind in survey.rules.corps)
    rich = survey.nation.treasury > 2 * survey.income
    ports = [place for place in home if survey.board.is_port(place)]
    outgrown = corps >= _CORPS_AN_ARMY * count[Kind.HQ] or (count[Kind.HQ] == 1 and survey.view.turn <= 2)
    if (rich or Kind.HQ not in coming) and outgrown and count[Kind.HQ] < survey.temperament.most_armies:
        stranded = [unit.place for unit in war.muster.spare if unit.corps >= _CORPS_AN_ARMY]
        yield Kind.HQ, stranded[0] if stranded else max([*ports, depot], key=war.prizes.lure), 1
    if ports and float(survey.income) * survey.temperament.seafaring >= _INCOME_A_FLEET * (
        count[Kind.FLEET] + 1
    ):
        kind = Kind.FLEET if count[Kind.COMMAND] else Kind.COMMAND
        yield kind, max(ports, key=war.prizes.lure), int(kind not in coming)
