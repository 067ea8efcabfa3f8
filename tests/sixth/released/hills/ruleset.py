from functools import partial

from rules.hills import cases, orders, report, resolve, state
from rules.hills.state import Hills, Send, View

from rules.core import maps
from rules.core.document import Chapter, Clause
from rules.core.events import of_kind
from rules.core.position import Faction
from rules.core.records import cause
from rules.core.ruleset import Ruleset
from rules.core.scene import Scene
from rules.core.words import N_

CLAUSES = (
    Clause("X1.1", N_("Each turn adds {levy} soldiers to your secret reserve.")),
    Clause("X1.2", N_("A hill goes to whoever sends the most soldiers to it. None come back.")),
    Clause("X1.3", N_("Hold every hill to win.")),
)

RULESET: Ruleset[Hills, View, Send] = Ruleset(
    id="hills",
    version=1,
    name=N_("Hills"),
    blurb=N_("Outguess your rival on three hills."),
    first_steps=(N_("Click a hill and send soldiers to it."),),
    board=partial(maps.bundled, "hills"),
    players=(1, 2),
    position_type=Hills,
    house_rules_type=state.Rules,
    event_type=state.Sent | state.Taken,
    setup=lambda options, dice: state.setup(options),
    awaiting=resolve.awaiting,
    view=state.view,
    read=orders.read,
    write=orders.write,
    resolve=resolve.resolve,
    default_orders=lambda view: "",
    bot=orders.bot,
    causes={
        "turn": N_("Turn {turn}"),
        "unreadable": N_("Write it as: send 3 to Ash Hill"),
        "too_many": N_("You have only {left} soldiers left."),
        "all_hills": N_("Every hill is held."),
        "negative": N_("A reserve cannot be negative."),
    },
    choices=orders.choices,
    scene=report.scene,
    plan=lambda view, sheet, words: Scene(),
    trace=lambda events, words: Scene(),
    overview=report.overview,
    forecast=lambda view, sheet, words: (),
    report=report.report,
    standings=report.standings,
    rulebook=(Chapter(N_("The game"), CLAUSES),),
    examples=(Send(soldiers=3, hill="ash"),),
    seat=lambda hills, id_, played: hills.but(factions={**hills.factions, id_: Faction(played=played)}),
    corrections=lambda hills, words: (),
    correct=lambda hills, kind, values: hills,
    validate=lambda hills: (cause("negative"),) if min(hills.reserves.values()) < 0 else (),
    assume=state.assume,
    from_case=cases.from_case,
    to_case=cases.to_case,
    facts=cases.facts,
    battles=lambda events: len(of_kind(state.Taken, events)),
)
