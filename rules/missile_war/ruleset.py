"""Missile War, as the server sees it."""

from functools import partial

from rules.core import maps
from rules.core.ruleset import Ruleset
from rules.core.words import N_
from rules.missile_war import (
    bot,
    cases,
    check,
    choices,
    corrections,
    editor,
    forecast,
    report,
    resolve,
    scene,
    view,
    write,
)
from rules.missile_war.buildings import Kind, Role
from rules.missile_war.causes import CAUSES
from rules.missile_war.events import AnyEvent
from rules.missile_war.grid import at
from rules.missile_war.house_rules import Rules
from rules.missile_war.orders import Adopt, AnyOrder, Build, Designate, Fire, Govern, Row, SeaRoute
from rules.missile_war.rulebook import RULEBOOK
from rules.missile_war.state import War

RULESET: Ruleset[War, view.View, AnyOrder] = Ruleset(
    id="missile_war",
    version=1,
    name=N_("Missile War"),
    blurb=N_("Two players draw their countries in secret, choose a government, and then exchange missiles."),
    first_steps=(
        N_("Take a starter country or paint your own, until no rule is broken. Then press Ready."),
        N_("Each turn, click enemy cells to aim. Fire spreads from every hit and shows what it burns."),
        N_("Destroy the enemy's capital, or keep more people alive."),
    ),
    board=partial(maps.bundled, "missile_war"),
    players=(2, 2),
    position_type=War,
    house_rules_type=Rules,
    event_type=AnyEvent,
    setup=resolve.setup,
    awaiting=resolve.awaiting,
    view=view.view,
    read=check.read,
    write=write.write,
    resolve=resolve.resolve,
    default_orders=bot.default_orders,
    bot=bot.bot,
    causes=CAUSES,
    choices=choices.choices,
    editor=editor.answer,
    scene=scene.scene,
    plan=scene.plan,
    trace=scene.trace,
    overview=forecast.overview,
    forecast=forecast.forecast,
    report=report.report,
    standings=scene.standings,
    measures={"points": N_("Population"), "land": N_("Unburnt land"), "strength": N_("Missiles")},
    rulebook=RULEBOOK,
    examples=(
        Govern(government="republic"),
        Adopt(options=("federal", "counter-urbanisation")),
        Row(y=7, marks="....aaaaaabbbb++++........"),
        Designate(role=Role.CAPITAL, cells=(at(5, 7),)),
        Build(kind=Kind.ROAD, cells=(at(6, 7), at(7, 7), at(8, 7), at(8, 8))),
        SeaRoute(cells=(at(17, 7), at(22, 10))),
        Fire(target=at(40, 12)),
        Fire(target=at(52, 30), over_the_edge=True),
    ),
    seat=resolve.seat,
    corrections=corrections.corrections,
    correct=corrections.correct,
    validate=corrections.validate,
    assume=view.assume,
    from_case=cases.from_case,
    to_case=cases.to_case,
    facts=cases.facts,
    battles=cases.battles,
)
