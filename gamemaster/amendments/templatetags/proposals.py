from typing import Any

from django import template

from gamemaster.amendments import proposals
from gamemaster.amendments.models import Proposal
from gamemaster.games.models import Player
from gamemaster.games.roles import Role

register = template.Library()
MOST_CLOSED = 20


@register.simple_tag
def proposal_cards(role: Role) -> dict[str, list[dict[str, Any]]]:
    """For `amendments/proposals.html`: the open proposals, and the last closed ones."""
    newest, voters = proposals.visible(role.game).reverse(), proposals.electorate(role.game)
    cards = {}
    for name, found in (
        ("open", newest.filter(state="open")),
        ("closed", newest.exclude(state="open")[:MOST_CLOSED]),
    ):
        cards[name] = [_card(role, proposal, voters) for proposal in found]
    return cards


def _card(role: Role, proposal: Proposal, voters: list[Player]) -> dict[str, Any]:
    cast = {ballot.player: ballot.in_favour for ballot in proposals.counted(proposal, voters)}
    return {
        "proposal": proposal,
        "changes": proposals.changes(proposal),
        "steps": proposals.steps_for(role, proposal, voters),
        "own": cast.get(role.player) if role.player else None,
        "in_favour": [seat.faction for seat, agrees in cast.items() if agrees],
        "against": [seat.faction for seat, agrees in cast.items() if not agrees],
        "silent": [seat.faction for seat in voters if seat not in cast and proposal.state == "open"],
    }
