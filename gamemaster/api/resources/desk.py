"""The GM's hand on the clock, and last word. Each action answers with the game as it then stands."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from gamemaster.accounts.models import User
from gamemaster.api.access import GM, phase_of
from gamemaster.api.bodies import Body, InPhase, Member, filled, reason_field, values_field
from gamemaster.api.endpoints import endpoint
from gamemaster.api.paging import Page, Pager
from gamemaster.api.resources.games import Game, game_for
from gamemaster.games import clock, corrections, editions, gm, rollback, staff
from gamemaster.games.access import member
from gamemaster.games.commentary import MAX_COMMENTARY
from gamemaster.games.correction_forms import describe
from gamemaster.games.locks import unpublished_phase
from gamemaster.games.roles import Role
from rules.core.entry import Form
from rules.core.records import Record


class Receipt(Record, frozen=True):
    faction: str
    revision: int
    ready: bool
    saved_at: datetime


class Desk(Record, frozen=True):
    """`resolve_cuts_short`, `rollback_sets_aside` and `deadline_on_resuming` say what those would do now."""

    invitation: str
    deputy: str | None
    officers: list[str]
    sheets: list[Receipt]
    resolve_cuts_short: tuple[str, ...]
    rollback_sets_aside: list[str]
    deadline_on_resuming: datetime | None


class Deadline(InPhase):
    deadline = serializers.DateTimeField(help_text="With its offset, such as `2027-03-28T21:00:00+03:00`.")

    def validate_deadline(self, deadline: datetime) -> datetime:
        written = parse_datetime(self.initial_data["deadline"])
        if written is None or timezone.is_naive(written):
            raise serializers.ValidationError(_("Give the time zone too, such as +03:00 or Z."))
        return deadline


class Correction(InPhase):
    kind = serializers.CharField(help_text="Of one of the game's correction forms.")
    values = values_field("By the names of that form's fields.")
    reason = reason_field()


class Rollback(Body):
    report = serializers.IntegerField(
        help_text="The number of the report to undo, which must be the last; "
        "or 0 to undo only an end by the GM or a vote."
    )
    reason = reason_field()


class GameEnd(Body):
    winners = serializers.ListField(child=serializers.CharField(), default=list)
    reason = reason_field()
    commentary = serializers.CharField(
        default=None,
        allow_blank=True,
        max_length=MAX_COMMENTARY,
        help_text="Your last word, in Markdown. If unsaid, the commentary that was saved for this phase.",
    )


class Appointment(Body):
    user = Member()
    office = serializers.ChoiceField(["officer", "deputy", "gm"], help_text="`gm` hands the game over.")


class EditionOffer(Record, frozen=True):
    """`changes` says what moving on from `edition` to `newest` would change in this game."""

    edition: int
    newest: int
    changes: list[str]


class NewEdition(Body):
    edition = serializers.IntegerField(help_text="The `newest` whose changes you have read.")


@endpoint("GET", GM)
def read_desk(role: Role) -> Desk:
    """Whose sheets are in, the staff, and the invitation code."""
    game, sent = role.game, role.phase.latest_sheets().values() if role.phase else ()
    phase, reopened = role.phase, rollback.reopens(game)
    return Desk(
        game.invitation,
        str(game.deputy) if game.deputy else None,
        [str(officer) for officer in game.officers.all()],
        [Receipt(sheet.faction, sheet.revision, sheet.ready, sheet.saved_at) for sheet in sent],
        gm.cuts_short(phase) if phase else (),
        [describe(entry) for entry in corrections.made_after(reopened)] if reopened else [],
        clock.deadline_on_resuming(phase) if phase and game.status == game.Status.PAUSED else None,
    )


@endpoint("POST", GM)
def start_game(role: Role) -> Game:
    """Start the game with those who are seated."""
    gm.start(role.game, member(role))
    return _after(role)


@endpoint("POST", GM, body=InPhase, status=202)
def resolve_phase(role: Role, opening: int) -> Game:
    """Close the phase now. A worker resolves it, so read the game until its `opening` changes."""
    gm.close(role.game, member(role), opening)
    return _after(role)


@endpoint("POST", GM, body=Deadline)
def move_deadline(role: Role, opening: int, deadline: datetime) -> Game:
    """Move the deadline, and tell the players."""
    if unpublished_phase(role.game, opening).deadline != deadline:  # or it is a resent request
        gm.extend(role.game, member(role), opening, deadline)
    return _after(role)


@endpoint("POST", GM)
def pause_game(role: Role) -> Game:
    """Stop the clock of a running game."""
    gm.pause(role.game, member(role))
    return _after(role)


@endpoint("POST", GM)
def resume_game(role: Role) -> Game:
    """Start the clock of a paused game again."""
    gm.resume(role.game, member(role))
    return _after(role)


@endpoint("GET", GM)
def list_corrections(role: Role, pager: Pager) -> Page[Form]:
    """The forms by which this game's position can be corrected."""
    return pager(gm.correction_forms(phase_of(role)), lambda form: form)


@endpoint("POST", GM, body=Correction)
def correct_position(role: Role, opening: int, kind: str, values: dict[str, Any], reason: str) -> Game:
    """Correct the position. The sheets are kept, Ready is cleared, and the players are told."""
    form = filled(gm.correction_forms(unpublished_phase(role.game, opening)), kind, values)
    gm.correct(role.game, member(role), opening, kind, form.values(), reason=reason)
    return _after(role)


@endpoint("POST", GM, body=Rollback)
def roll_back(role: Role, report: int, reason: str) -> Game:
    """Undo the last report, and reopen its first phase with its sheets."""
    gm.roll_back(role.game, member(role), report, reason)
    return _after(role)


@endpoint("POST", GM, body=GameEnd)
def end_game(role: Role, winners: list[str], reason: str, commentary: str | None) -> Game:
    """End the game, with any of the seated factions as winners, or cancel one that has not started."""
    if not set(winners) <= {seat.faction for seat in role.game.holders()}:
        raise serializers.ValidationError({"winners": _("Only a faction whose seat is taken can win.")})
    if role.phase or winners:
        gm.end(role.game, member(role), list(dict.fromkeys(winners)), commentary=commentary, reason=reason)
    else:
        gm.cancel(role.game, member(role), reason)
    return _after(role)


@endpoint("GET", GM)
def read_edition(role: Role) -> EditionOffer:
    """The game's edition of the rules, and what the newest would change."""
    return EditionOffer(role.game.edition, role.game.ruleset.newest.number, editions.changes(role.game))


@endpoint("POST", GM, body=NewEdition)
def move_to_edition(role: Role, edition: int) -> Game:
    """Move the game on to the newest edition, from the next turn."""
    editions.move_on(role.game, member(role), edition)
    return _after(role)


@endpoint("POST", GM, body=Appointment)
def appoint_staff(role: Role, user: User, office: str) -> Game:
    """Name an officer or the deputy, or hand the game over."""
    staff.appoint(role.game, member(role), user, office)
    return _after(role)


@endpoint("DELETE", GM, status=204)
def dismiss_staff(role: Role, username: str) -> None:
    """Dismiss the deputy or an officer."""
    serving = {
        user.username.casefold(): user.pk for user in (role.game.deputy, *role.game.officers.all()) if user
    }
    if username.casefold() not in serving:
        raise NotFound(_("The game has no deputy or officer of that name."))
    staff.dismiss(role.game, member(role), serving[username.casefold()])


def _after(role: Role) -> Game:
    return game_for(member(role), role.game)
