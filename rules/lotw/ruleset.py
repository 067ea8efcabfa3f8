"""Lord of the World, as the server sees it."""

from rules.core.ruleset import Matters, Ruleset
from rules.core.words import N_
from rules.lotw.bot import BOTS, bot
from rules.lotw.gm import cases, corrections, seats, setup
from rules.lotw.gm.case_steps import play_step
from rules.lotw.gm.counts import counts
from rules.lotw.gm.facts import battles, facts
from rules.lotw.gm.tables import TABLES
from rules.lotw.gm.validate import validate
from rules.lotw.model import orders
from rules.lotw.model.editions import EDITIONS
from rules.lotw.model.events import AnyEvent
from rules.lotw.model.house_rules import HouseRules
from rules.lotw.model.incidents import INCIDENT_CAUSES, INCIDENTS
from rules.lotw.model.position import Position
from rules.lotw.model.view import View, assume, view
from rules.lotw.orders.choices import choices
from rules.lotw.orders.default_orders import default_orders
from rules.lotw.orders.examples import EXAMPLES
from rules.lotw.orders.figures import doubts
from rules.lotw.orders.read import read
from rules.lotw.orders.write import write
from rules.lotw.show import ledgers, overview, race, scene, standings
from rules.lotw.show.battles.cut_short import cut_short
from rules.lotw.show.battles.elsewhere import ELSEWHERE, tally
from rules.lotw.show.battles.forms import all_forms
from rules.lotw.show.battles.page import page
from rules.lotw.show.battles.pending import pending
from rules.lotw.show.briefing import briefing
from rules.lotw.show.causes import CAUSES
from rules.lotw.show.forecast import forecast
from rules.lotw.show.lessons import TUTORIAL
from rules.lotw.show.report import report
from rules.lotw.show.rulebook import RULEBOOK
from rules.lotw.show.story import REMEMBERED, story
from rules.lotw.turn import seating
from rules.lotw.turn.battles import acts
from rules.lotw.turn.battles.closing import closing_act
from rules.lotw.turn.battles.facts import facts as facts_of_matter
from rules.lotw.turn.battles.view_after import view_after
from rules.lotw.turn.resolve import awaiting, resolve

RULESET: Ruleset[Position, View, orders.AnyOrder] = Ruleset(
    id="lotw",
    version=2,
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
    editions=EDITIONS,
    tutorial=TUTORIAL,
    players=(2, 20),
    recommended=("julii", "gaul", "senate", "carthage", "scipii", "brutii", "numidia", "spain"),
    schedule="twice-weekly",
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
    doubts=doubts,
    matters=Matters(
        pending=pending,
        page=page,
        check=acts.check,
        facts=facts_of_matter,
        all_forms=all_forms,
        cut_short=cut_short,
        view=view_after,
        closing_act=closing_act,
        elsewhere=ELSEWHERE,
        tally=tally,
        tallied=("BattleFought",),
    ),
    causes=CAUSES | INCIDENT_CAUSES,
    choices=choices,
    scene=scene.scene,
    plan=scene.plan,
    trace=scene.trace,
    overview=overview.overview,
    forecast=forecast,
    report=report,
    story=story,
    remembered=REMEMBERED,
    briefing=briefing,
    standings=standings.standings,
    more_standings=race.column,
    measures={"land": ""},  # a point is a province
    ledgers={"provinces": (N_("Provinces"), ledgers.provinces)},
    rulebook=RULEBOOK,
    examples=EXAMPLES,
    seat=seating.seat,
    lobby_advice=seats.lobby_advice,
    corrections=corrections.corrections,
    correct=corrections.correct,
    incidents=INCIDENTS,
    tables=TABLES,
    validate=validate,
    assume=assume,
    stand_ins=N_("Other factions are taken to have ordered no counterattack. All their figures are real."),
    from_case=cases.from_case,
    to_case=cases.to_case,
    facts=facts,
    play_step=play_step,
    battles=battles,
    tally=counts,
    bot_house_rules={"battles": "auto"},
)
