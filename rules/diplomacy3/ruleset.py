"""Diplomacy III, as the server sees it."""

from rules.core.ruleset import Ruleset
from rules.core.words import N_
from rules.diplomacy3.bot import BOTS, bot
from rules.diplomacy3.bot.pacts import REASONS
from rules.diplomacy3.gm import cases, corrections, facts, seats, setup
from rules.diplomacy3.gm.kind_names import name_faults
from rules.diplomacy3.gm.tables import TABLES
from rules.diplomacy3.gm.validate import validate
from rules.diplomacy3.model import establishment
from rules.diplomacy3.model.editions import EDITIONS
from rules.diplomacy3.model.events import AnyEvent
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.model.incidents import CARD_NEWS, INCIDENTS
from rules.diplomacy3.model.orders import AnyOrder
from rules.diplomacy3.model.position import Position
from rules.diplomacy3.model.view import View, assume, view
from rules.diplomacy3.orders.choices import choices
from rules.diplomacy3.orders.default_orders import default_orders
from rules.diplomacy3.orders.examples import EXAMPLES
from rules.diplomacy3.orders.parse.problems import READING_CAUSES
from rules.diplomacy3.orders.read import read
from rules.diplomacy3.orders.write import write
from rules.diplomacy3.show import scene
from rules.diplomacy3.show.causes import CAUSES
from rules.diplomacy3.show.forecast import forecast
from rules.diplomacy3.show.ledgers import LEDGERS
from rules.diplomacy3.show.lessons import TUTORIAL
from rules.diplomacy3.show.overview import overview
from rules.diplomacy3.show.report import report
from rules.diplomacy3.show.report.briefing import briefing
from rules.diplomacy3.show.report.story import REMEMBERED, story
from rules.diplomacy3.show.rulebook import RULEBOOK
from rules.diplomacy3.show.standings import standings, suzerains
from rules.diplomacy3.turn.resolve import awaiting, resolve

RULESET: Ruleset[Position, View, AnyOrder] = Ruleset(
    id="diplomacy3",
    version=2,
    name=N_("Diplomacy III"),
    blurb=N_(
        "A world war of 47 nations around 1900. Raise armies and fleets, borrow, make alliances and "
        "break them. Everybody's secret orders are carried out at once."
    ),
    first_steps=(
        N_("Before turn 1, deploy your army anywhere in your homeland, or leave it as it stands."),
        N_("Each turn, give the troops in each province one order: attack, defend, support or move."),
        N_("A defence is divided among the directions that it faces, so guess where the attack will come."),
        N_("Buy ammunition a turn ahead, and attach new corps to an army before they go abroad."),
        N_("Provinces, capitals and vassals earn the points that win the game."),
    ),
    editions=EDITIONS,
    players=(1, 47),
    recommended=tuple(establishment.DEVELOPED_POWERS),
    treaties=setup.TREATIES,
    position_type=Position,
    house_rules_type=HouseRules,
    event_type=AnyEvent,
    setup=setup.setup,
    awaiting=awaiting,
    view=view,
    read=read,
    write=write,
    resolve=resolve,
    default_orders=default_orders,
    bot=bot,
    bots=BOTS,
    causes={**READING_CAUSES, **CAUSES, **CARD_NEWS, **REASONS},
    choices=choices,
    scene=scene.scene,
    scene_secrets=lambda view: view.incidents,
    plan=scene.plan,
    trace=scene.trace,
    overview=overview,
    forecast=forecast,
    report=report,
    story=story,
    remembered=REMEMBERED,
    briefing=briefing,
    standings=standings,
    more_standings=suzerains,
    ledgers=LEDGERS,
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    seat=seats.seat,
    corrections=corrections.corrections,
    correct=corrections.correct,
    incidents=INCIDENTS,
    tables=TABLES,
    validate=validate,
    house_rule_faults=name_faults,
    assume=assume,
    stand_ins=N_(
        "Other nations' experience, morale and training are stand-ins, and they are building nothing."
    ),
    from_case=cases.from_case,
    to_case=cases.to_case,
    facts=facts.facts,
    battles=facts.battles,
    tutorial=TUTORIAL,
    tally=facts.tally,
    demo_turns=4,
)
