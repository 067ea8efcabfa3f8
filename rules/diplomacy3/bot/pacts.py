"""With whom a bot makes peace. It rests on public facts alone, so a player can tell what a bot will do."""

from collections.abc import Iterator
from functools import cached_property

from rules.core.bots import Answer, Brief, Treaty
from rules.core.records import Cause, cause
from rules.core.words import N_
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.points import points
from rules.diplomacy3.model.view import View

OFFER_INTERVAL = 3  # an offer of passage needs a turn to be seen, so bots make theirs on fixed turns

MANNERS = (
    N_(
        "A bot signs any treaty, unless another party holds a province that the bot started with or the "
        "capital of its vassal, leads with over half the points needed to win, or is its rival."
    ),
    N_("Its rival is the player with the nearest capital, of those to whom its ground is closed."),
    N_("It never attacks a nation with which it has a treaty, nor that nation's vassals. It sends no help."),
    N_(
        "Open your ground to a bot, and next turn it opens its own, if it would sign a treaty with you. "
        "It never attacks a nation to which its ground is open."
    ),
    N_(
        "Unless you have a treaty, it closes its ground when it would no longer sign one, or within two "
        "turns of your closing yours. It may attack from the turn after that."
    ),
    N_(
        "If a bot has opened its ground to you, and you have no debts and less than a turn's income in "
        "hand, it offers you 50 L at 5% for 4 turns. It must be your richest such friend, with 200 L and "
        "twice your money. Order the borrowing to take it. It asks you for the same on the same terms."
    ),
    N_("A hard bot turns on whoever is ahead. An easy one attacks no player who has left it alone."),
)

REASONS = {
    "bot_signs": N_("It has no quarrel with you."),
    "bot_wronged": N_("{nation:faction} holds {place:place}, which it wants back."),
    "bot_fears_leader": N_("{nation:faction} is too close to victory."),
    "bot_has_rival": N_("{nation:faction} is its nearest rival, and it wants a free hand."),
    "bot_is_vassal": N_("Its suzerain, {nation:faction}, runs its foreign policy."),
    "bot_is_defeated": N_("It is defeated, and can promise nothing."),
}


def overlord(view: View, nation: str) -> str:
    """Who runs its foreign policy (D9.2)."""
    suzerain = view.factions[nation].suzerain
    return overlord(view, suzerain) if suzerain else nation


class Relations:
    """What any nation would do, if a bot played it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.players = [id_ for id_, each in view.factions.items() if each.played and each.alive]
        self.points = points(view)

    @cached_property
    def leader(self) -> str | None:
        """The player with the most points, once it has over half of those that win."""
        best = max(sorted(self.players), key=self.points.__getitem__, default=None)
        return best if best and 2 * self.points[best] > self.view.house_rules.points_to_win else None

    @cached_property
    def _wrongs(self) -> dict[tuple[str, str], str]:
        """By claimant and holder, a province that the one wants back from the other."""
        view = self.view
        claims = [(p.founder, place) for place, p in view.provinces.items() if p.founder != p.owner]
        claims += [
            (id_, view.factions[vassal].capital)
            for id_ in self.players
            for vassal in view.factions[id_].honours.vassals
        ]
        return {(id_ or "", ground.owner(view, place) or ""): place for id_, place in claims}

    def wronged(self, nation: str, by: str) -> bool:
        return (nation, by) in self._wrongs

    def rival(self, nation: str) -> str | None:
        view = self.view
        steps = view.board.steps_from(view.factions[nation].capital)
        strangers = (id_ for id_ in sorted(self.players) if not ground.allows(view, nation, id_))
        return min(strangers, key=lambda id_: steps.get(view.factions[id_].capital, len(steps)), default=None)

    def objection(self, nation: str, other: str) -> Cause | None:
        if self.wronged(nation, other):
            return cause("bot_wronged", nation=other, place=self._wrongs[nation, other])
        if other == self.leader:
            return cause("bot_fears_leader", nation=other)
        if not ground.allows(self.view, nation, other) and other == self.rival(nation):
            return cause("bot_has_rival", nation=other)
        return None

    def closes(self, host: str, guest: str) -> bool:
        """Its ground is open to that player, and it shuts it this turn if no treaty forbids."""
        view = self.view
        if host not in self.players or guest not in self.players or ground.bound(view, host, guest):
            return False
        awaits_answer = (view.turn - 1) % OFFER_INTERVAL == 1
        return bool(self.objection(host, guest)) or not (awaits_answer or ground.allows(view, guest, host))

    def suitors(self, nation: str) -> Iterator[str]:
        """Players whose offer of passage it accepts."""
        return (id_ for id_ in self.strangers(nation) if nation in self.view.factions[id_].allows)

    def strangers(self, nation: str) -> Iterator[str]:
        """Players to whom its ground is closed, and against whom it has nothing."""
        for id_ in self.players:
            free = not self.view.factions[id_].suzerain and not ground.allows(self.view, nation, id_)
            if free and not self.objection(nation, id_):
                yield id_


def answer(view: View, treaty: Treaty, _: Brief) -> Answer:
    nation, relations = view.factions[view.me], Relations(view)
    if not nation.alive:
        return Answer(False, cause("bot_is_defeated"))
    if nation.suzerain:
        return Answer(False, cause("bot_is_vassal", nation=nation.suzerain))
    others = (id_ for id_ in treaty.parties if id_ != view.me and id_ in view.factions)
    objection = next(filter(None, (relations.objection(view.me, id_) for id_ in others)), None)
    return Answer(objection is None, objection or cause("bot_signs"))
