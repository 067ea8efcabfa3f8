"""Reading the times of a matter: the one that is agreed, the one on offer, and what a no-show points to."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.battles.models import Appointment
from gamemaster.games import acts, store
from gamemaster.games.models import Game, Phase
from gamemaster.games.times import spell_time
from rules.core.elsewhere import Elsewhere
from rules.core.phase import Matter


def rules_of(game: Game) -> Elsewhere[Any]:
    return game.ruleset.matters.elsewhere if game.ruleset.matters else Elsewhere()


class Claim(NamedTuple):
    """Of a no-show."""

    faction: str
    at: datetime
    agreed: datetime | None  # as things stood then


@dataclass(frozen=True)
class Diary:
    phase: Phase
    matter: Matter

    @cached_property
    def sides(self) -> list[str]:
        """Who must agree on a time, if one is to be agreed now. A bot or an empty seat cannot meet."""
        phase, game = self.phase, self.phase.game
        if not (game.in_play and phase.is_open):
            return []
        to_meet = rules_of(game).to_meet(store.load_position(phase), phase.act_records(), self.matter.id)
        seats = game.players.filter(left_at=None).exclude(user=None).values_list("faction", "substitute_turn")
        held = {faction for faction, turn in seats if turn in (None, phase.turn)}
        sides = [faction for faction in to_meet if faction in held]
        return sides if len(sides) > 1 else []

    @cached_property
    def proposals(self) -> list[Appointment]:
        """Not those that were made for other armies, as before a correction."""
        made = Appointment.of(self.phase, self.matter.id).filter(undone=False)
        return [each for each in made if set(self.sides) <= set(each.sides) <= set(self.matter.factions)]

    @property
    def last_number(self) -> int:
        return self.proposals[-1].number if self.proposals else 0

    @property
    def agreed(self) -> Appointment | None:
        """It holds until all accept another."""
        return next((each for each in reversed(self.proposals) if each.agreed_at), None)

    @property
    def offered(self) -> Appointment | None:
        """The last proposal, while it can be accepted."""
        last = self.proposals[-1] if self.proposals and self.sides else None
        return last if last and not (last.agreed_at or last.dropped_by) and last.at > timezone.now() else None

    @cached_property
    def claims(self) -> list[Claim]:
        made = self.phase.acts.filter(kind=rules_of(self.phase.game).no_show, subject=self.matter.id)
        return [Claim(act.faction, act.at, self._agreed_by(act.at)) for act in made.order_by("pk")]

    def _agreed_by(self, moment: datetime) -> datetime | None:
        return next((each.at for each in reversed(self.proposals) if each.was_agreed_by(moment)), None)

    def told_claims(self) -> list[str]:
        game = self.phase.game
        return [
            _("%(faction)s claimed a no-show on %(time)s.")
            % {"faction": game.words.faction(claim.faction), "time": spell_time(claim.at, game)}
            + f" {pointer(game, claim.agreed)}"
            for claim in self.claims
        ]


def pointer(game: Game, agreed: datetime | None) -> str:
    """What is said beside a claim of a no-show."""
    if agreed is None:
        return _("No time had been agreed on the battle's page.")
    return _("The agreed time was %(time)s.") % {"time": spell_time(agreed, game)}


def find(game: Game, turn: int, matter_id: str) -> Diary | None:
    phase = acts.matter_phases(game).get(turn)
    matter = next((m for m in acts.pending(phase).matters if m.id == matter_id), None) if phase else None
    return Diary(phase, matter) if phase and matter else None


def with_times(phase: Phase) -> list[Diary]:
    """Of those matters of a phase for which a time was ever proposed."""
    ids = set(Appointment.objects.filter(game=phase.game, turn=phase.turn).values_list("matter", flat=True))
    return [Diary(phase, matter) for matter in acts.pending(phase).matters if matter.id in ids] if ids else []
