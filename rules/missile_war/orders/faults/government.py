"""The government, its options, what it lets be built, and the points that it all costs (W1.1, W4)."""

from collections import Counter

from rules.missile_war.model import budget
from rules.missile_war.model.buildings import BUILDINGS, ROLES, Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import GOVERNMENTS, Government
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.orders.faults.fault import Faults, fault, on_cells


def faults(country: Country, rules: HouseRules) -> Faults:
    if country.design.government is None:
        yield fault("no_government", "W4")
    else:
        yield from _options(country.design.government, country.design.options)
    yield from _points(country, rules)
    yield from _allowed(country)


def _options(id_: str, taken: tuple[str, ...]) -> Faults:
    government = GOVERNMENTS[id_]
    yield from _exactly_one(id_, government.one_of, taken, government)
    for name in taken:
        option = government.options.get(name)
        if option is None:
            yield fault("foreign_option", government.clause, option=name, government=id_)
            continue
        if option.requires and option.requires not in taken:
            yield fault("option_requires", government.clause, option=name, other=option.requires)
        for other in (other for other in option.excludes if other in taken):
            yield fault("option_excludes", government.clause, option=name, other=other)
        yield from _exactly_one(name, option.one_of, taken, government)


def _exactly_one(
    id_: str, choices: tuple[str, ...], taken: tuple[str, ...], government: Government
) -> Faults:
    if choices and len(set(choices).intersection(taken)) != 1:
        yield fault("exactly_one", government.clause, option=id_, first=choices[0], last=choices[-1])


def _points(country: Country, rules: HouseRules) -> Faults:
    for code, clause, account in (
        ("over_social_points", "W4", budget.social_points(country)),
        ("over_building_points", "W1.1", budget.building_points(country, rules)),
        ("over_research", "W4.10", budget.research(country)),
    ):
        if account.left < 0:
            yield fault(code, clause, spent=str(account.spent), limit=str(account.limit))


def _allowed(country: Country) -> Faults:
    law = country.law
    for kind, count in Counter(country.objects.values()).items():
        clause = BUILDINGS[kind].clause
        if kind not in law.allowed:
            yield from on_cells(country.built(kind), "not_allowed", clause, kind=kind.value)
        elif count > law.most.get(kind, count):
            yield from on_cells(country.built(kind), "too_many", clause, kind=kind.value, most=law.most[kind])
    for role in (role for role in Role if role not in law.roles):
        yield from on_cells(country.named(role), "not_allowed", ROLES[role].clause, kind=role.value)
