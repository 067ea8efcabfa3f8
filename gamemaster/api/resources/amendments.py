"""The GM's own text in the rulebook, and proposals to change the rules."""

from typing import Any

from django.shortcuts import get_object_or_404
from rest_framework import serializers

from gamemaster.amendments import models, proposals, texts
from gamemaster.amendments.forms import AmendmentForm, ProposalForm
from gamemaster.api.access import ANYONE, GM, PLAYERS_AND_GM
from gamemaster.api.bodies import Body, faults_of, posted, values_field
from gamemaster.api.endpoints import endpoint
from gamemaster.api.game_settings import house_rules_form
from gamemaster.api.paging import Page, Pager
from gamemaster.games.access import member
from gamemaster.games.roles import Role
from rules.core.records import Record


class Amendment(Record, frozen=True):
    """With no `clause` it is a chapter. It holds from `turn`, or from the start if that is null."""

    number: int
    title: str
    clause: str
    text: str
    turn: int | None


class Proposal(Record, frozen=True):
    """`votes` is by faction, and true is in favour. If it is enacted, it holds from `turn`."""

    number: int
    author: str
    title: str
    clause: str
    text: str
    house_rules: dict[str, Any]
    poll: bool
    votes: dict[str, bool]
    state: str
    turn: int | None


class AmendmentText(Body):
    title = serializers.CharField(default="", allow_blank=True)
    clause = serializers.CharField(
        default="", allow_blank=True, help_text="Such as `D6.4`; none for a chapter."
    )
    text = serializers.CharField(default="", allow_blank=True, help_text="In Markdown.")


class NewProposal(AmendmentText):
    reason = serializers.CharField(default="", allow_blank=True, help_text="Posted in the proposals' thread.")
    house_rules = values_field("Those that it would change.")
    poll = serializers.BooleanField(default=True)


class ProposalStep(Body):
    step = serializers.ChoiceField(proposals.STEPS, help_text="Only the GM may `enact` or `reject`.")


@endpoint("GET", ANYONE)
def list_amendments(role: Role, pager: Pager) -> Page[Amendment]:
    """The GM's own text in the rules."""
    return pager(role.game.amendments.all(), _amendment)


@endpoint("POST", GM, body=AmendmentText, status=201)
def add_amendment(role: Role, **given: Any) -> Amendment:
    """Add text under a clause, or a chapter. It holds at once."""
    return _amendment(texts.write(role.game, member(role), **_valid(AmendmentForm, role, given)))


@endpoint("PUT", GM, body=AmendmentText)
def change_amendment(role: Role, number: int, **given: Any) -> Amendment:
    """Replace an amendment."""
    old = get_object_or_404(role.game.amendments, pk=number)
    return _amendment(texts.write(role.game, member(role), old=old, **_valid(AmendmentForm, role, given)))


@endpoint("DELETE", GM, status=204)
def remove_amendment(role: Role, number: int) -> None:
    """Take an amendment out of the rules."""
    texts.remove(role.game, member(role), get_object_or_404(role.game.amendments, pk=number))


@endpoint("GET", ANYONE)
def list_proposals(role: Role, pager: Pager) -> Page[Proposal]:
    """Proposals to change the rules, the newest first."""
    return pager(proposals.visible(role.game).reverse(), _proposal)


@endpoint("POST", PLAYERS_AND_GM, body=NewProposal, status=201, in_practice=False)
def propose_rules(role: Role, house_rules: dict[str, Any], **given: Any) -> Proposal:
    """Propose other house rules, text for the rules, or both."""
    rules = house_rules_form(role.game, house_rules).plain(changed_only=True)
    return _proposal(
        proposals.propose(role.game, member(role), rules=rules, **_valid(ProposalForm, role, given))
    )


@endpoint("POST", PLAYERS_AND_GM, body=ProposalStep)
def answer_proposal(role: Role, number: int, step: str) -> Proposal:
    """Vote on a proposal or close it. An enacted one holds from the next turn."""
    proposal = get_object_or_404(proposals.visible(role.game), pk=number)
    proposals.take_step(proposal, member(role), step)
    return _proposal(proposal)


def _valid(kind: type[AmendmentForm], role: Role, given: dict[str, Any]) -> dict[str, Any]:
    form = kind(role.game, posted(given))
    if faults := faults_of(form, given):
        raise serializers.ValidationError(faults)
    return form.cleaned_data


def _amendment(row: models.Amendment) -> Amendment:
    return Amendment(row.pk, row.title, row.clause, row.text, row.turn)


def _proposal(row: models.Proposal) -> Proposal:
    ballots = proposals.counted(row, proposals.electorate(row.game))
    votes = {ballot.player.faction: ballot.in_favour for ballot in ballots}
    wording = (row.title, row.clause, row.text)
    return Proposal(
        row.pk, row.post.signature, *wording, row.house_rules, row.poll, votes, str(row.state), row.turn
    )
