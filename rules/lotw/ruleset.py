"""Lord of the World, as the server sees it."""

from rules.core import maps
from rules.core.ruleset import Matters, Ruleset
from rules.core.words import N_
from rules.lotw import cases, corrections, orders, overview, scene, setup
from rules.lotw.battles import acts
from rules.lotw.battles.closing import closing_act
from rules.lotw.battles.cut_short import cut_short
from rules.lotw.battles.facts import facts
from rules.lotw.battles.field import view_after
from rules.lotw.battles.forms import all_forms
from rules.lotw.battles.page import page
from rules.lotw.battles.pending import pending
from rules.lotw.bot import bot
from rules.lotw.case_steps import play_step
from rules.lotw.causes import CAUSES
from rules.lotw.choices import choices
from rules.lotw.events import Event
from rules.lotw.forecast import forecast
from rules.lotw.house_rules import HouseRules
from rules.lotw.read import read
from rules.lotw.report import report
from rules.lotw.resolve import awaiting, resolve
from rules.lotw.rulebook import RULEBOOK
from rules.lotw.state import Position
from rules.lotw.validate import validate
from rules.lotw.view import View, assume, view
from rules.lotw.write import write

RULESET: Ruleset[Position, View, orders.Order] = Ruleset(
    id="lotw",
    version=1,
    name=N_("Lord of the World"),
    blurb=N_(
        "A campaign for up to twenty factions of the ancient world. Money is the army, and battles are "
        "fought in Rome: Total War or left to the dice."
    ),
    first_steps=(
        N_("Before the first turn, pick your capital: the one province with walls."),
        N_("Money is your army. Pick a province, then where its money goes, or type: from 5 to 4 3000"),
        N_("Leave the minimum garrison in each province. Two turns without it, and the province revolts."),
        N_("When the manoeuvres close, play your battles and report each result on its page."),
    ),
    board=lambda: maps.bundled("lotw"),
    players=(2, 20),
    recommended=("julii", "gaul", "senate", "carthage", "scipii", "brutii", "numidia", "spain"),
    schedule="twice-weekly",
    position_type=Position,
    house_rules_type=HouseRules,
    event_type=Event,
    setup=setup.setup,
    awaiting=awaiting,
    view=view,
    read=read,
    write=write,
    resolve=resolve,
    default_orders=lambda _: "",  # L2.6: the armies stay
    bot=bot,
    matters=Matters(
        pending=pending,
        page=page,
        check=acts.check,
        facts=facts,
        all_forms=all_forms,
        cut_short=cut_short,
        view=view_after,
        closing_act=closing_act,
    ),
    causes=CAUSES,
    choices=choices,
    scene=scene.scene,
    plan=scene.plan,
    trace=scene.trace,
    overview=overview.overview,
    forecast=forecast,
    report=report,
    standings=scene.standings,
    measures={"land": ""},  # a point is a province
    ledgers={"provinces": (N_("Provinces"), overview.provinces)},
    rulebook=RULEBOOK,
    examples=(
        orders.Capital(place="8"),
        orders.Move(origin="6", target="7", amount=4500),
        orders.Move(origin="5", target="4", amount=3000, attack=True),
        orders.Move(origin="8", target="tyrrhenian-sea", amount=2000),
        orders.Allow(faction="senate"),
        orders.Forbid(faction="brutii"),
        orders.Protest(place="9"),
        orders.Give(place="7", faction="gaul"),
        orders.Swap(place="5", wanted="4", faction="gaul"),
        orders.Counterattack(origin="9", target="10", amount=5000),
        orders.NoCounterattack(),
        orders.Plague(),
    ),
    seat=setup.seat,
    lobby_advice=setup.lobby_advice,
    corrections=corrections.corrections,
    correct=corrections.correct,
    validate=validate,
    assume=assume,
    from_case=cases.from_case,
    to_case=cases.to_case,
    facts=cases.facts,
    play_step=play_step,
    battles=cases.battles,
    bot_house_rules={"battles": "auto"},
)
