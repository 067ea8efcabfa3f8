"""A proposal to change the rules: its poll only advises, and the GM decides."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.amendments import texts
from gamemaster.amendments.models import Ballot, Proposal
from gamemaster.errors import NotDone
from gamemaster.forum import posts, threads
from gamemaster.forum.models import Thread
from gamemaster.games import gm, log, news, votes
from gamemaster.games.access import member
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Player
from gamemaster.games.roles import Role, role_of
from rules.core import house_rules
from rules.core.records import FileError

MOST_OPEN = 3  # of one player
VOTES = {"for": True, "against": False}
CLOSINGS = {
    "enact": Proposal.State.ENACTED,
    "reject": Proposal.State.REJECTED,
    "withdraw": Proposal.State.WITHDRAWN,
}
STEPS = (*VOTES, "abstain", *CLOSINGS)


def visible(game: Game) -> QuerySet[Proposal]:
    """The GM hides a proposal by hiding its post."""
    return game.proposals.filter(post__hidden=False).select_related("post__thread", "post__author")


def propose(game: Game, author: User, *, reason: str, rules: Mapping[str, Any], **fields: Any) -> Proposal:
    """`fields` are its title, clause, text and poll. `reason` opens the discussion."""
    with locked(game) as game:
        role = role_of(game, author)
        if game.outcome:
            raise NotDone(_("The game has ended."))
        if not (rules or fields["text"]):
            raise NotDone(_("A proposal must change a house rule, or add text to the rules."))
        if not role.is_gm and game.proposals.filter(post__author=author, state="open").count() >= MOST_OPEN:
            raise NotDone(_("You have %(limit)s open proposals. Withdraw one first.") % {"limit": MOST_OPEN})
        thread = threads.standing(game, Thread.Kind.PROPOSALS)
        post = posts.reply(thread, posts.Draft(author, f"{fields['title']}\n\n{reason}".strip()))
        news.logged_for_all(log.record(game, author, "rule_proposed"))
        return game.proposals.create(post=post, house_rules=dict(rules), **fields)


def electorate(game: Game) -> list[Player]:
    """The people whose factions are alive or, in the lobby, all who are seated."""
    return votes.voters(game) if game.in_play else [seat for seat in game.holders() if seat.user]


def counted(proposal: Proposal, voters: list[Player]) -> list[Ballot]:
    ballots = proposal.ballots.select_related("player").order_by("pk")
    return list(ballots.filter(player__in=voters) if proposal.state == Proposal.State.OPEN else ballots)


def steps_for(role: Role, proposal: Proposal, voters: list[Player]) -> list[str]:
    if proposal.state != Proposal.State.OPEN or role.game.outcome:
        return []
    steps = [*VOTES, "abstain"] if proposal.poll and role.player in voters else []
    if role.is_gm:
        return [*steps, "enact", "reject"]
    return [*steps, "withdraw"] if proposal.post.author == role.user else steps


def take_step(proposal: Proposal, user: User, step: str) -> None:
    with locked(proposal.game) as game:
        proposal.refresh_from_db()
        role, voters = role_of(game, user), electorate(game)
        if proposal.state != Proposal.State.OPEN:
            raise NotDone(_("This proposal is closed."))
        if step not in steps_for(role, proposal, voters):
            raise NotDone(_("You cannot do that with this proposal."))
        if step in CLOSINGS:
            _close(role, proposal, CLOSINGS[step], voters)
            return
        proposal.ballots.filter(player=role.player).delete()
        if step in VOTES and role.player:
            proposal.ballots.create(player=role.player, in_favour=VOTES[step])


def _close(role: Role, proposal: Proposal, state: Proposal.State, voters: list[Player]) -> None:
    game, user = role.game, member(role)
    proposal.ballots.exclude(player__in=voters).delete()
    proposal.state = state
    if state == Proposal.State.ENACTED:
        proposal.turn = role.phase.turn + 1 if role.phase else None
        if proposal.text:
            texts.add(game, proposal.title, proposal.clause, proposal.text, proposal.turn)
        news.logged_for_all(log.record(game, user, "rule_enacted", title=proposal.title))
        try:
            gm.change_house_rules(game, user, proposal.house_rules)
        except FileError as error:  # other rules have changed since, and no longer agree with these
            raise NotDone(str(error)) from error
    proposal.save()


def changes(proposal: Proposal) -> list[dict[str, str]]:
    """Each house rule's clause, label and `new` value, and while the proposal is open its `old` one."""
    game, kind = proposal.game, proposal.game.ruleset.house_rules_type
    old, new = house_rules.parse(kind, game.house_rules), house_rules.parse(kind, proposal.house_rules)
    words = game.ruleset.words(game.words.language, game.board, lambda: [new, old])
    return [
        {
            "clause": rule.setting.clause,
            "label": house_rules.label(rule, words),
            "old": house_rules.spell(rule, old, words) if proposal.state == Proposal.State.OPEN else "",
            "new": house_rules.spell(rule, new, words),
        }
        for rule in house_rules.listed(kind)
        if rule.name in proposal.house_rules
    ]
