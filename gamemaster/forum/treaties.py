"""The register of treaties. They bind no player, so no turn depends on it (D2.1)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.forum import bot_treaties, news
from gamemaster.forum.factions import living, sighted_masters, unplayed
from gamemaster.forum.models import Signatory, Treaty
from gamemaster.games import bots, silence, store
from gamemaster.games.access import current_phase
from gamemaster.games.locks import locked
from gamemaster.games.models import Game
from gamemaster.games.roles import Role, role_of
from gamemaster.limits import usual

State = Treaty.State


@dataclass(frozen=True)
class Envoy:
    """What somebody may see and do in the register."""

    role: Role

    @cached_property
    def wards(self) -> set[str]:
        """The unplayed factions, which act through the GM."""
        return unplayed(self.role) if self.role.is_gm else set()

    def speaks_for(self, treaty: Treaty, faction: str) -> bool:
        in_the_dark = self.role.blind and treaty.secret
        return faction == self.role.faction or (faction in self.wards and not in_the_dark)

    def sees(self, treaty: Treaty) -> bool:
        if treaty.public or (self.role.is_gm and not self.role.blind):
            return True
        return any(self.speaks_for(treaty, party.faction) for party in treaty.signatories.all())

    def may(self, treaty: Treaty, party: Signatory) -> tuple[str, ...]:
        """The steps that they can take in that party's name."""
        if self.role.game.silent or not self.speaks_for(treaty, party.faction):
            return ()
        if treaty.state == State.PROPOSED:
            return ("withdraw",) if party.signed else ("sign", "decline")
        bound = treaty.state == State.SIGNED and party.left_in is None
        revealing = treaty.secret and treaty.state != State.DECLINED
        return ("publish",) * revealing + ("denounce",) * bound

    def register(self) -> list[Treaty]:
        """Their own first, then the newest."""
        seen, own = filter(self.sees, _all(self.role.game)), self.role.faction
        return sorted(
            seen, key=lambda treaty: all(party.faction != own for party in treaty.signatories.all())
        )

    def to_sign(self) -> list[Treaty]:
        proposals = _all(self.role.game).filter(state=State.PROPOSED)
        return [t for t in proposals if any("sign" in self.may(t, party) for party in t.signatories.all())]


def _all(game: Game) -> QuerySet[Treaty]:
    return game.treaties.prefetch_related("signatories").order_by("-proposed_at", "-pk")


def open_register(game: Game) -> None:
    """Enters, once, the treaties that a started game begins with, among the factions that it has."""
    if game.scenario or not game.ruleset.treaties or game.treaties.filter(proposer="").exists():
        return
    with locked(game) as game:
        first = game.phases.earliest("serial")
        factions = store.load_position(first).factions
        for number, opening in reversed(list(enumerate(game.ruleset.treaties, 1))):
            parties = [id_ for id_ in opening.parties if id_ in factions and factions[id_].alive]
            if len(parties) > 1 and not game.treaties.filter(slug=f"start-{number}").exists():
                treaty = game.treaties.create(
                    slug=f"start-{number}",
                    kind=opening.kind,
                    state=State.SIGNED,
                    proposed_at=first.opened_at,
                    turn=first.turn,
                )
                Signatory.objects.bulk_create(
                    Signatory(treaty=treaty, faction=id_, signed=True) for id_ in parties
                )


def propose(game: Game, user: User, parties: Iterable[str], proposal: Treaty) -> Treaty:
    """`proposal` has the kind, text, secrecy and proposer, who signs it."""
    with locked(game) as game:
        silence.check_may_talk(game)
        envoy, parties = Envoy(role_of(game, user)), list(dict.fromkeys([proposal.proposer, *parties]))
        if not envoy.speaks_for(proposal, proposal.proposer) or not set(parties) <= set(living(envoy.role)):
            raise NotDone(_("The seats have changed since this page was loaded."))
        if len(parties) < 2:
            raise NotDone(_("A treaty needs two factions at least."))
        usual.POSTS.spend(user)
        by_player = proposal.proposer == envoy.role.faction  # a GM who proposes answers for the bots too
        answering = bot_treaties.answering(game, proposal.kind) if by_player else set()
        through_gm = unplayed(envoy.role).intersection(parties) - answering
        if proposal.secret and through_gm and not sighted_masters(game):
            raise NotDone(_("The GM plays, and so cannot sign a secret treaty for an unplayed faction."))
        proposal.game, proposal.turn = game, current_phase(envoy.role).turn
        proposal.save()
        signatories = [proposal.signatories.create(faction=id_) for id_ in parties]
        _sign(envoy.role, proposal, signatories[0])
        _ask_bots(envoy.role, proposal, [party for party in signatories if party.faction in answering])
        news.treaty_proposed(proposal, user)
        return proposal


def _ask_bots(role: Role, treaty: Treaty, parties: Iterable[Signatory]) -> None:
    for party in parties:
        if treaty.state != State.PROPOSED:
            break
        if bot_treaties.decide(current_phase(role), treaty, party):
            _sign(role, treaty, party, by_bot=True)
        else:
            _leave(role, treaty, party)
    _save(role, treaty, State.PROPOSED)


def _save(role: Role, treaty: Treaty, was: str) -> None:
    """Bots have written this turn's orders already, and must think again if what binds them has changed."""
    treaty.save()
    if State.SIGNED in (was, treaty.state):
        bots.think_again(current_phase(role), treaty.signatories.values_list("faction", flat=True))


def take_step(treaty: Treaty, user: User, faction: str, step: str) -> None:
    with locked(treaty.game) as game:
        role, treaty = role_of(game, user), game.treaties.get(pk=treaty.pk)
        party = next((party for party in treaty.signatories.all() if party.faction == faction), None)
        if party is None or step not in Envoy(role).may(treaty, party):
            raise NotDone(_("That cannot be done to this treaty now."))
        was, party.reason = treaty.state, None
        _STEPS[step](role, treaty, party)
        _save(role, treaty, was)
        if treaty.state != State.PROPOSED:
            news.treaty_answered(treaty, user, faction, step)


def _sign(role: Role, treaty: Treaty, party: Signatory, *, by_bot: bool = False) -> None:
    party.signed, party.through_gm = True, party.faction != role.faction and not by_bot
    party.save()
    if not treaty.signatories.filter(signed=False).exists():
        treaty.state, treaty.turn = State.SIGNED, current_phase(role).turn


def _leave(role: Role, treaty: Treaty, party: Signatory) -> None:
    """One refusal ends a proposal. A treaty in force stands between the rest, while there are two."""
    party.left_in = current_phase(role).turn
    party.save()
    if treaty.state == State.PROPOSED:
        treaty.state = State.DECLINED
    elif treaty.signatories.filter(left_in=None).count() < 2:
        treaty.state = State.DENOUNCED


def _publish(_role: Role, treaty: Treaty, party: Signatory) -> None:
    treaty.secret, treaty.published_by = False, party.faction


_STEPS: dict[str, Callable[[Role, Treaty, Signatory], None]] = {
    "sign": _sign,
    "decline": _leave,
    "withdraw": _leave,
    "denounce": _leave,
    "publish": _publish,
}
