"""Imperial 2030, as the server sees it."""

from rules.core.events import of_kind
from rules.core.ruleset import Ruleset
from rules.core.turns import play_in_turn
from rules.core.words import N_
from rules.imperial import bot
from rules.imperial.gm import cases, corrections, facts, seats, tables, validate
from rules.imperial.gm.setup import setup
from rules.imperial.model import orders as o
from rules.imperial.model.editions import EDITIONS
from rules.imperial.model.events import AnyEvent, Battle
from rules.imperial.model.house_rules import HouseRules
from rules.imperial.model.position import INVESTORS, Position
from rules.imperial.model.view import View, assume, view
from rules.imperial.orders import default_orders
from rules.imperial.orders.choices import choices
from rules.imperial.orders.examples import EXAMPLES
from rules.imperial.orders.read import read
from rules.imperial.orders.write import write
from rules.imperial.show import ledgers, overview, scene, standings
from rules.imperial.show.causes import CAUSES
from rules.imperial.show.forecast import forecast
from rules.imperial.show.lessons import TUTORIAL
from rules.imperial.show.report import report
from rules.imperial.show.rulebook import RULEBOOK
from rules.imperial.turn.resolve import awaiting, resolve

RULESET: Ruleset[Position, View, o.AnyOrder] = Ruleset(
    id="imperial",
    version=2,
    name=N_("Imperial 2030"),
    blurb=N_(
        "Buy the bonds of six nations, steer those you control, and end as the richest investor. The rules "
        "are one guide's, not those of the published board game."
    ),
    first_steps=(
        N_("At the start, choose one of your six secret cards as your first bond, then press Ready."),
        N_("In your turn, pick an action and then the card that you play for it."),
        N_("Nations earn the money, and their dividends make you rich. Only your own wealth counts."),
    ),
    editions=EDITIONS,
    tutorial=TUTORIAL,
    players=(2, 6),
    seats=INVESTORS,
    recommended=INVESTORS,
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
    measures={"points": N_("Wealth"), "money": ""},
    in_rounds=True,
    ledgers={
        "bonds": (N_("Bonds and control"), ledgers.bonds),
        "nations": (N_("Nations"), ledgers.nations),
        "regions": (N_("Regions"), ledgers.regions),
    },
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    seat=seats.seat,
    corrections=corrections.corrections,
    correct=corrections.correct,
    tables=tables.TABLES,
    validate=validate.validate,
    assume=assume,
    stand_ins=N_("The cards in other players' hands are stand-ins. Their number is real."),
    from_case=cases.from_case,
    to_case=cases.to_case,
    facts=facts.facts,
    play_step=play_in_turn,
    battles=lambda events: len(of_kind(Battle, events)),
    tally=facts.tally,
)
