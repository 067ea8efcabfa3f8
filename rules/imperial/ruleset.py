from functools import partial

from rules.core import maps
from rules.core.events import of_kind
from rules.core.ruleset import Ruleset
from rules.core.turns import play_in_turn
from rules.core.words import N_
from rules.imperial import bot, cases, corrections, ledgers, scene
from rules.imperial import orders as o
from rules.imperial.causes import CAUSES
from rules.imperial.choices import choices
from rules.imperial.events import AnyEvent, Battle
from rules.imperial.forecast import forecast
from rules.imperial.house_rules import Rules
from rules.imperial.read import read
from rules.imperial.report import report
from rules.imperial.resolve import awaiting, resolve
from rules.imperial.rulebook import RULEBOOK
from rules.imperial.state import INVESTORS, Card, Europe
from rules.imperial.steps.deal import deal
from rules.imperial.view import View, assume, view
from rules.imperial.write import write

_CARD = Card("france", 4)
EXAMPLES: tuple[o.AnyOrder, ...] = (
    o.Lay(_CARD),
    o.Buy(_CARD, Card("italy", 3)),
    o.Tax(_CARD, "france"),
    o.BuildFactory(_CARD, "bavaria"),
    o.BuildArmies(_CARD, ("berlin", "bavaria")),
    o.Move(_CARD, (o.March("berlin", "poland", 2), o.March("bavaria", "tyrol"))),
    o.Pass(_CARD),
    o.Buy(None, Card("austria", 2)),
    o.Buy(None, Card("austria", 2), keep=True),
    o.Pass(None),
)

RULESET: Ruleset[Europe, View, o.AnyOrder] = Ruleset(
    id="imperial",
    version=1,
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
    board=partial(maps.bundled, "imperial"),
    players=(2, 6),
    seats=INVESTORS,
    recommended=INVESTORS,
    schedule="clock",
    position_type=Europe,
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
    measures={"points": N_("Wealth"), "money": ""},
    in_rounds=True,
    ledgers={
        "bonds": (N_("Bonds and control"), ledgers.bonds),
        "nations": (N_("Nations"), ledgers.nations),
        "regions": (N_("Regions"), ledgers.regions),
    },
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    seat=corrections.seat,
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
