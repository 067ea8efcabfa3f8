"""What a bot signs, by a rule that uses only what everybody can see."""

from rules.core.bots import Answer, Brief, Treaty
from rules.core.records import cause
from rules.core.words import N_
from rules.imperial.model.view import View

MANNERS = (
    N_(
        "A hard bot signs a treaty unless it has a partner already, or you are richer than every other "
        "investor."
    ),
    N_("An easy bot signs every treaty."),
    N_(
        "While a treaty holds, a bot neither attacks the armies nor occupies the factories of nations "
        "that its partner controls. It still buys their bonds."
    ),
)


def answer(view: View, treaty: Treaty, brief: Brief) -> Answer:
    if brief.level == "hard":
        first, second, *_ = sorted(view.seats, key=lambda id_: -view.parties[id_].treasury)
        leads = view.parties[first].treasury > view.parties[second].treasury
        if leads and first != view.me and first in treaty.parties:
            return Answer(False, cause("bot_fears_leader", player=first))
        if brief.partners(view.me) - {*treaty.parties}:
            return Answer(False, cause("bot_has_partner"))
    return Answer(True, cause("bot_signs"))
