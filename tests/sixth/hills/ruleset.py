from rules.hills import gm, model, orders, show, turn
from rules.hills.bot import bot

from rules.core.document import Chapter, Clause
from rules.core.events import of_kind
from rules.core.ruleset import Ruleset
from rules.core.words import N_

CLAUSES = (
    Clause("X1.1", N_("Each turn adds {levy} soldiers to your secret reserve.")),
    Clause("X1.2", N_("A hill goes to whoever sends the most soldiers to it. None come back.")),
    Clause("X1.3", N_("Hold every hill to win.")),
)

RULESET: Ruleset[model.Position, model.View, model.Send] = Ruleset(
    id="hills",
    name=N_("Hills"),
    blurb=N_("Outguess your rival on three hills."),
    first_steps=(N_("Click a hill and send soldiers to it."),),
    players=(1, 2),
    position_type=model.Position,
    house_rules_type=model.HouseRules,
    event_type=model.Verdict | model.Taken,
    setup=gm.setup,
    awaiting=turn.awaiting,
    view=model.view,
    read=orders.read,
    write=orders.write,
    resolve=turn.resolve,
    bot=bot,
    causes={
        "turn": N_("Turn {turn}"),
        "unreadable": N_("Write it as: send 3 to Ash Hill"),
        "too_many": N_("You have only {left} soldiers left."),
        "all_hills": N_("Every hill is held."),
        "sent": N_("The soldiers have marched."),
    },
    choices=orders.choices,
    scene=show.scene,
    overview=show.overview,
    report=show.report,
    standings=show.standings,
    rulebook=(Chapter(N_("The game"), CLAUSES),),
    examples=(model.Send(soldiers=3, hill="ash"),),
    assume=model.assume,
    battles=lambda events: len(of_kind(model.Taken, events)),
)
