"""Imperator, as the server sees it."""

from rules.core.events import of_kind
from rules.core.ruleset import Ruleset
from rules.core.turns import play_in_turn
from rules.core.words import N_
from rules.imperator import bot
from rules.imperator.gm import cases, corrections, facts, seats, tables, validate
from rules.imperator.gm.setup import setup
from rules.imperator.model import orders as o
from rules.imperator.model.editions import EDITIONS
from rules.imperator.model.events import AnyEvent, Battle
from rules.imperator.model.house_rules import HouseRules
from rules.imperator.model.position import Position
from rules.imperator.model.view import View, assume, view
from rules.imperator.orders import default_orders
from rules.imperator.orders.choices import choices
from rules.imperator.orders.examples import EXAMPLES
from rules.imperator.orders.read import read
from rules.imperator.orders.write import write
from rules.imperator.show import ledgers, overview, scene, standings
from rules.imperator.show.causes import CAUSES
from rules.imperator.show.forecast import forecast
from rules.imperator.show.lessons import TUTORIAL
from rules.imperator.show.report import report
from rules.imperator.show.rulebook import RULEBOOK
from rules.imperator.turn.resolve import awaiting, resolve

RULESET: Ruleset[Position, View, o.AnyOrder] = Ruleset(
    id="imperator",
    version=2,
    name=N_("Imperator"),
    blurb=N_(
        "Conquer the world with dice, cards and pacts. Two to five players take turns, each on a secret "
        "mission."
    ),
    first_steps=(
        N_("At the start, click your countries to place your armies, then press Ready."),
        N_("In your turn, click one of your countries and then a neighbour to see the odds and attack."),
        N_("Then move, take your reinforcements, place them and end the turn."),
    ),
    editions=EDITIONS,
    tutorial=TUTORIAL,
    players=(2, 5),
    schedule="clock",
    position_type=Position,
    house_rules_type=HouseRules,
    event_type=AnyEvent,
    setup=setup,
    awaiting=awaiting,
    view=view,
    read=read,
    write=write,
    resolve=resolve,
    default_orders=default_orders.default_orders,
    bot=bot.bot,
    bots=bot.BOTS,
    causes=CAUSES,
    choices=choices,
    scene=scene.scene,
    plan=scene.plan,
    trace=scene.trace,
    overview=overview.overview,
    forecast=forecast,
    report=report,
    standings=standings.standings,
    in_rounds=True,
    ledgers={"continents": (N_("Continents"), ledgers.continents), "pacts": (N_("Pacts"), ledgers.pacts)},
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    seat=seats.seat,
    lobby_advice=seats.lobby_advice,
    corrections=corrections.corrections,
    correct=corrections.correct,
    tables=tables.TABLES,
    validate=validate.validate,
    assume=assume,
    stand_ins=N_("Other players' missions and cards are stand-ins. The number of their cards is real."),
    from_case=cases.from_case,
    to_case=cases.to_case,
    facts=facts.facts,
    play_step=play_in_turn,
    battles=lambda events: len(of_kind(Battle, events)),
    tally=facts.tally,
)
