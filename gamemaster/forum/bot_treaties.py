"""Treaties with bots: they answer by rule, keep their word, and denounce whoever takes their land."""

from typing import Any

import msgspec
from django.db.models import QuerySet

from gamemaster.forum import news
from gamemaster.forum.models import BROKEN, Signatory, Treaty
from gamemaster.games import bots, store
from gamemaster.games.models import Game, Phase, Report
from gamemaster.games.news import report_published, report_undone
from rules.core import bots as rules
from rules.core.events import Viewer
from rules.core.phase import Ending

Kind, State = Treaty.Kind, Treaty.State
# A bot cannot read written terms, so any other agreement is left to the GM.
UNDERSTOOD: dict[str, Any] = {
    Kind.DEFENSIVE: "defensive",
    Kind.FULL: "full",
    Kind.NON_AGGRESSION: "non-aggression",
    Kind.PEACE: "non-aggression",
}


def answering(game: Game, kind: str = Kind.PEACE) -> set[str]:
    """The factions whose bots answer such a proposal themselves."""
    if kind not in UNDERSTOOD or not (game.ruleset.bots and game.ruleset.bots.answer):
        return set()
    return set(game.holders().filter(user=None).values_list("faction", flat=True))


def decide(phase: Phase, treaty: Treaty, party: Signatory) -> bool:
    """Whether that party's bot signs. The party gets its reason, unsaved."""
    game, faction = phase.game, party.faction
    assert game.ruleset.bots and game.ruleset.bots.answer
    view = store.load_view(phase, Viewer(faction))
    answer = game.ruleset.bots.answer(view, _terms(treaty), bots.brief(game, faction))
    party.reason = msgspec.to_builtins(answer.reason)
    return answer.signs


def _terms(treaty: Treaty) -> rules.Treaty:
    parties = (party.faction for party in treaty.signatories.all() if party.left_in is None)
    return rules.Treaty(UNDERSTOOD[treaty.kind], tuple(parties))


def _in_force(game: Game) -> QuerySet[Treaty]:
    """Not those that a game begins with, which no bot chose."""
    signed = game.treaties.filter(state=State.SIGNED, kind__in=UNDERSTOOD).exclude(proposer="")
    return signed.prefetch_related("signatories").order_by("pk")


def _binding(game: Game, faction: str) -> list[rules.Treaty]:
    return [terms for terms in map(_terms, _in_force(game)) if faction in terms.parties]


bots.REGISTERS.append(_binding)


@report_published.listen
def denounce_broken(report: Report) -> None:
    game = report.game
    if not (treaties := list(_in_force(game))) or not (their_own := answering(game)):
        return
    for treaty in treaties:
        taken = _taken_under(treaty, report)
        bound = [party for party in treaty.signatories.all() if party.left_in is None]
        for party in (party for party in bound if party.faction in their_own):
            if any((party.faction, other.faction) in taken for other in bound):
                _denounce(treaty, party, report.turn)


def _taken_under(treaty: Treaty, report: Report) -> set[tuple[str | None, str | None]]:
    """Who lost land to whom. Where moves are played at once, a peace may follow a conquest in one report."""
    phases = list(report.phases.order_by("serial"))
    earlier = set(report.phases.filter(sheets__saved_at__lt=treaty.proposed_at).values_list("pk", flat=True))
    since = next(
        (each for each in phases if each.pk not in earlier or each.awaiting.ending is not Ending.SUBMISSION),
        report.after,
    )
    before, after = store.load_position(since).provinces, store.load_position(report.after).provinces
    owners = ((before[id_].owner, province.owner) for id_, province in after.items() if id_ in before)
    return {(old, new) for old, new in owners if old != new}


def _denounce(treaty: Treaty, party: Signatory, turn: int) -> None:
    party.left_in, party.reason = turn, BROKEN
    party.save()
    if treaty.signatories.filter(left_in=None).count() < 2:
        treaty.state = State.DENOUNCED
        treaty.save()
    news.treaty_answered(treaty, None, party.faction, "denounce")


@report_undone.listen
def restore_broken(report: Report) -> None:
    """Not those that another report of the same turn broke."""
    for party in Signatory.objects.filter(treaty__game=report.game, left_in=report.turn):
        if party.reason == BROKEN and _lost_land(party, report):
            party.left_in = party.reason = None
            party.save()
            if party.treaty.signatories.filter(left_in=None).count() >= 2:
                report.game.treaties.filter(pk=party.treaty_id).update(state=State.SIGNED)


def _lost_land(party: Signatory, report: Report) -> bool:
    taken = _taken_under(party.treaty, report)
    return any((party.faction, other.faction) in taken for other in party.treaty.signatories.all())
