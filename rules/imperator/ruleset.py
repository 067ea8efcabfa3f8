from functools import partial

from rules.core import maps
from rules.core.events import of_kind
from rules.core.ruleset import Ruleset
from rules.core.turns import play_in_turn
from rules.core.words import N_
from rules.imperator import bot, cases, corrections, ledgers, scene
from rules.imperator import orders as o
from rules.imperator.causes import CAUSES
from rules.imperator.choices import choices
from rules.imperator.events import AnyEvent, Battle
from rules.imperator.forecast import forecast
from rules.imperator.house_rules import Rules
from rules.imperator.read import read
from rules.imperator.report import report
from rules.imperator.resolve import awaiting, resolve
from rules.imperator.rulebook import RULEBOOK
from rules.imperator.state import World
from rules.imperator.steps.deal import deal
from rules.imperator.view import View, assume, view
from rules.imperator.write import write

EXAMPLES: tuple[o.AnyOrder, ...] = (
    o.Attack("peru", "brazil"),
    o.Attack("peru", "brazil", until=1),
    o.Attack("florida", "mexico", limit=6, until=4),
    o.Move(3, "alaska", "florida"),
    o.Reinforce(),
    o.Trade("APJ"),
    o.Place(6, "florida"),
    o.PlaceRest(),
    o.OfferPact("blue", ("europe", "africa")),
    o.AcceptPact("red", ("europe", "africa")),
    o.DeclinePact("red"),
    o.BreakPact("blue"),
    o.EndTurn(),
)

RULESET: Ruleset[World, View, o.AnyOrder] = Ruleset(
    id="imperator",
    version=1,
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
    board=partial(maps.bundled, "imperator"),
    players=(2, 5),
    schedule="clock",
    position_type=World,
    house_rules_type=Rules,
    event_type=AnyEvent,
    setup=deal,
    awaiting=awaiting,
    view=view,
    read=read,
    write=write,
    resolve=resolve,
    default_orders=bot.default_orders,
    bot=bot.bot,
    causes=CAUSES,
    choices=choices,
    scene=scene.scene,
    plan=scene.plan,
    trace=scene.trace,
    overview=ledgers.overview,
    forecast=forecast,
    report=report,
    standings=ledgers.standings,
    in_rounds=True,
    ledgers={"continents": (N_("Continents"), ledgers.continents), "pacts": (N_("Pacts"), ledgers.pacts)},
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    seat=corrections.seat,
    lobby_advice=corrections.lobby_advice,
    corrections=corrections.corrections,
    correct=corrections.correct,
    validate=corrections.validate,
    assume=assume,
    from_case=cases.from_case,
    to_case=cases.to_case,
    facts=cases.facts,
    play_step=play_in_turn,
    battles=lambda events: len(of_kind(Battle, events)),
)
