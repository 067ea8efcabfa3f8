"""What a seat's message does to its sheet, whichever channel it came by."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any, NamedTuple

from django.db.models import Max
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User, chosen_zone
from gamemaster.channels import briefings, keywords, receipts
from gamemaster.channels.keywords import Keyword
from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Incoming
from gamemaster.errors import NotDone
from gamemaster.games import readings, sheets
from gamemaster.games.locks import locked, open_phase, unpublished_phase
from gamemaster.games.models import Game, Phase, Player, Sheet
from gamemaster.games.roles import role_of
from gamemaster.games.submission import submit
from rules.core.document import Article, Document, Paragraph
from rules.core.orders import Line, Reading, Severity, past_limit
from rules.core.phase import Ending
from rules.core.requests import requests_in

TICK = timedelta(seconds=1)  # services give a message's time in whole seconds
MOST_WORDS_IN_A_SIGNATURE = 4


class Outcome(NamedTuple):
    answer: Article
    refused: bool = False  # it was meant to change the sheet, and did not


@contextmanager
def as_read_by(user: User | None, language: str | None = None) -> Iterator[None]:
    """In their language and time zone."""
    assert user is not None  # a bot has no identities
    with translation.override(language or user.language), timezone.override(chosen_zone(user.time_zone)):
        yield


def is_seated(player: Player) -> bool:
    """As things stand, which a substitute is for one turn only."""
    return player.user is not None and role_of(player.game, player.user).player == player


def digest_of(message: Incoming) -> str:
    return sha256(f"{message.sender} {message.id}".encode(errors="replace")).hexdigest()


def is_new(connection: Connection, message: Incoming) -> bool:
    """True once for each message. Call it in the transaction that deals with the message."""
    return connection.taken.get_or_create(digest=digest_of(message), defaults={"sender": message.sender})[1]


def work_ahead(connection: Connection, player: Player, message: Incoming) -> None:
    """Reads and words the slow parts of `take`. Call it in `readings.remembered`, before any transaction."""
    if message.flaw or past_limit(message.text) or connection.taken.filter(digest=digest_of(message)):
        return
    game, faction, words = player.game, player.faction, {keywords.keyword_in(message.text)}
    if reading := sheets.read_ahead(game, faction, message.text):
        phase, (text, found) = game.current_phase(), keywords.take_out(message.text, reading)
        words, reading = {*found}, sheets.read(phase, faction, text)
        if not reading.orders and (saved := sheets.latest(phase, faction)):
            reading = sheets.read(phase, faction, saved.text)
        if phase.awaiting.ending is Ending.READY:
            receipts.forecast(phase, faction, reading)
    if words == {Keyword.REPORT}:
        briefings.latest_private_report(game, faction)


@readings.remembered()
def take(connection: Connection, player: Player, message: Incoming) -> Outcome | None:
    """The one way in for a seat's message. None if it was taken before. It answers in the active language."""
    with locked(player.game_id) as game:
        if not is_new(connection, message):
            return None
        player = game.players.get(pk=player.pk)
        if not is_seated(player):
            return Outcome(Article(game.title, (Paragraph(_("This seat is not yours.")),)), refused=True)
        try:
            return _carry_out(game, player, message)
        except sheets.AlreadySaved as resent:
            return _not_saved(game, player.faction, str(resent))
        except NotDone as refusal:
            return _not_saved(game, player.faction, f"{_('Nothing was saved.')} {refusal}")


def _not_saved(game: Game, faction: str, why: str, details: Document = ()) -> Outcome:
    phase, blocks = game.phases.last(), [Paragraph(why, tone="bad")]
    if phase and phase.is_open and sheets.latest(phase, faction):
        blocks.append(Paragraph(_("Your saved sheet for “%(phase)s” is unchanged.") % {"phase": phase.name}))
    if phase and game.in_play and phase.awaiting.ending is Ending.SETTLED:
        blocks.append(Paragraph(_("Send your orders again when the next turn opens.")))
    title = receipts.title(phase, faction) if phase else game.title
    return Outcome(Article(title, (*blocks, *details)), refused=True)


def _carry_out(game: Game, player: Player, message: Incoming) -> Outcome:
    faction = player.faction
    if message.flaw:
        raise NotDone(str(message.flaw))
    if limit := past_limit(message.text):
        raise NotDone(game.words.explain(limit))
    text, words = message.text, {keywords.keyword_in(message.text)}
    reading: Reading[Any] = Reading()
    if briefings.takes_orders(game.phases.last(), faction) or _may_be_in_time(game, faction):
        phase = game.current_phase()
        text, found = keywords.take_out(text, sheets.read(phase, faction, text))
        words, reading = {*found}, sheets.read(phase, faction, text)
    if not reading.orders and words == {Keyword.STATUS}:
        return Outcome(briefings.status(game, faction))
    if not reading.orders and words == {Keyword.REPORT}:
        return Outcome(briefings.latest_private_report(game, faction))

    arrived_at = min(message.arrived_at, timezone.now())
    phase = _phase_meant(game, faction, message, arrived_at)
    saved, ready = sheets.latest(phase, faction), Keyword.READY in words and Keyword.NOT_READY not in words
    if saved and saved.changed_at > arrived_at + TICK:
        raise NotDone(_("A newer sheet was saved after this message arrived."))
    most_refused: int | None = 0
    if not reading.orders:
        asked, told = requests_in(reading), words - {Keyword.STATUS, Keyword.REPORT}
        if any(map(may_be_meant_as_order, reading.lines)) or not (told or asked):
            why = _("Nothing was saved, since this message holds no order that can be played.")
            return _not_saved(game, faction, why, receipts.lines(game, reading, saved=False))
        # Said by itself, "ready" answers a receipt, which has listed the refused lines.
        kept = "" if Keyword.CLEAR in words or (asked and not saved) else _saved_text(saved)
        # A request sent by itself joins the saved orders, and leaves Ready as it was.
        text, most_refused = "\n".join(filter(None, [kept, *(f"GM: {each}" for each in asked)])), None
        ready = ready or (not told and saved is not None and saved.ready)
    if corrected := _corrected_since(phase, arrived_at) is not None:
        ready = False  # as for the sheets that the correction found saved
    assert player.user is not None
    sheet = submit(
        game,
        player.user,
        faction,
        text,
        opening=phase.opening,
        revision=message.revision,
        ready=ready,
        most_refused=most_refused,
        arrived_at=arrived_at,
    )
    return Outcome(_receipt(sheet, wanted_ready=ready, corrected=corrected))


def _may_be_in_time(game: Game, faction: str) -> bool:
    """A phase that the GM has closed still takes what had arrived by then."""
    phase = game.phases.last()
    return phase is not None and phase.state == Phase.State.CLOSED and sheets.takes_sheet(phase, faction)


def _phase_meant(game: Game, faction: str, message: Incoming, arrived_at: datetime) -> Phase:
    """The phase in play, if the message was written for it and came in time."""
    phase = unpublished_phase(game)
    marks = (message.opening, *map(receipts.marked_opening, (message.subject, message.text)))
    opening = next((mark for mark in marks if mark is not None), None)
    if (then := _corrected_since(phase, arrived_at)) and opening in (None, then.opening):
        opening = phase.opening
    if opening is None and arrived_at + TICK <= _began_at(phase):
        raise NotDone(_("This message arrived before “%(phase)s” began.") % {"phase": phase.name})
    if opening not in (None, phase.opening):
        meant = game.phases.filter(opening=opening or 0).first()
        if meant is None or (meant.turn, meant.name) == (phase.turn, phase.name):
            raise NotDone(_("The position has changed since the message that you answered."))
        why = _("You answered a message about “%(meant)s”, but the game is now at “%(phase)s”.")
        raise NotDone(why % {"meant": meant.name, "phase": phase.name})
    open_phase(game, phase.opening, arrived_at)
    if not sheets.takes_sheet(phase, faction):
        raise NotDone(_("No orders are awaited from this faction now."))
    return phase


def _corrected_since(phase: Phase, arrived_at: datetime) -> Phase | None:
    """The phase that was in play then, if it has only been corrected while the message lay unread."""
    if phase.awaiting.ending is not Ending.READY or arrived_at + TICK > phase.opened_at:
        return None
    then = phase.game.phases.filter(opened_at__lt=arrived_at + TICK).last()
    if then is None or arrived_at >= then.deadline:
        return None
    since = phase.game.phases.filter(serial__gte=then.serial, serial__lt=phase.serial)
    return None if since.exclude(state=Phase.State.REPLACED, superseded=False).exists() else then


def _began_at(phase: Phase) -> datetime:
    """Moves that share a clock share `opened_at` too, and each begins when the one before it is sent."""
    earlier = Sheet.objects.filter(phase__game=phase.game, phase__opening__lt=phase.opening)
    return max(phase.opened_at, earlier.aggregate(at=Max("saved_at"))["at"] or phase.opened_at)


def may_be_meant_as_order(line: Line[Any]) -> bool:
    """Any refused line but a few words that no order is like, such as the name under "ready"."""
    refusals = [problem for problem in line.problems if problem.refuses]
    wordy = len(line.text.split()) > MOST_WORDS_IN_A_SIGNATURE or any(map(str.isdigit, line.text))
    return any(wordy or its.suggestion or its.severity is not Severity.UNREADABLE for its in refusals)


def _saved_text(saved: Sheet | None) -> str:
    if saved is None:
        raise NotDone(_("You have no sheet yet. To give no orders at all, write “clear”."))
    return saved.text


def _receipt(sheet: Sheet, *, wanted_ready: bool, corrected: bool) -> Article:
    receipt = receipts.receipt(sheet)
    if corrected:
        why = _(
            "The position changed after this message arrived. Check your orders, and send “ready” when "
            "you are done."
        )
    elif wanted_ready and not sheet.ready:
        why = _("To be ready, mend what was refused. To leave refused lines as they are, send “ready” alone.")
    else:
        return receipt
    return receipt.but(blocks=(Paragraph(why, tone="bad"), *receipt.blocks))
