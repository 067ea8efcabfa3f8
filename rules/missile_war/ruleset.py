"""Missile War, as the server sees it."""

from rules.core.ruleset import Ruleset
from rules.core.words import N_
from rules.missile_war import bot
from rules.missile_war.gm import cases, corrections, facts, seats, setup, validate
from rules.missile_war.model import view
from rules.missile_war.model.editions import EDITIONS
from rules.missile_war.model.events import AnyEvent
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.orders import AnyOrder
from rules.missile_war.model.position import Position
from rules.missile_war.orders import choices, default_orders, read, write
from rules.missile_war.orders.examples import EXAMPLES
from rules.missile_war.show import editor, forecast, overview, report, scene, standings
from rules.missile_war.show.causes import CAUSES
from rules.missile_war.show.lessons import TUTORIAL
from rules.missile_war.show.rulebook import RULEBOOK
from rules.missile_war.turn import resolve

RULESET: Ruleset[Position, view.View, AnyOrder] = Ruleset(
    id="missile_war",
    version=2,
    name=N_("Missile War"),
    blurb=N_("Two players draw their countries in secret, choose a government, and then exchange missiles."),
    first_steps=(
        N_("Take a starter country or paint your own, until no rule is broken. Then press Ready."),
        N_("Each turn, click enemy cells to aim. Fire spreads from every hit and shows what it burns."),
        N_("Destroy the enemy's capital, or keep more people alive."),
    ),
    editions=EDITIONS,
    tutorial=TUTORIAL,
    players=(2, 2),
    position_type=Position,
    house_rules_type=HouseRules,
    event_type=AnyEvent,
    setup=setup.setup,
    awaiting=resolve.awaiting,
    view=view.view,
    read=read.read,
    write=write.write,
    resolve=resolve.resolve,
    default_orders=default_orders.default_orders,
    bot=bot.bot,
    bots=bot.BOTS,
    causes=CAUSES,
    choices=choices.choices,
    editor=editor.answer,
    scene=scene.scene,
    plan=scene.plan,
    trace=scene.trace,
    overview=overview.overview,
    forecast=forecast.forecast,
    report=report.report,
    standings=standings.standings,
    measures={"points": N_("Population"), "land": N_("Unburnt land"), "strength": N_("Missiles")},
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    seat=seats.seat,
    corrections=corrections.corrections,
    correct=corrections.correct,
    validate=validate.validate,
    assume=view.assume,
    stand_ins=N_(
        "Only the enemy's coast and struck cells are real. One stand-in village is all the rest of it."
    ),
    from_case=cases.from_case,
    to_case=cases.to_case,
    facts=facts.facts,
    battles=facts.battles,
    tally=facts.tally,
)
