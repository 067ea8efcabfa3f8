"""What each command, button and modal does. All but `/seat` are messages, as on any other channel."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from gamemaster.channels import briefings, identities, receipts, taking, writing
from gamemaster.channels.discord import answers
from gamemaster.channels.discord.answers import Json
from gamemaster.channels.models import Connection, Taken
from gamemaster.channels.protocol import Incoming
from gamemaster.games import arrivals, readings, sheets
from gamemaster.games.models import Game, Player
from rules.core.document import Article, Heading, Verbatim
from rules.core.phase import Ending

PAGES_KEPT = timedelta(days=1)
MESSAGES = {"status": "status", "report": "report", "ready": "ready", "undo": "not ready"}


@dataclass(frozen=True)
class Interaction:
    id: str
    sender: str
    name: str
    language: str | None  # Discord's, if the site has it and it is not the default
    action: str  # a command's name, or the first word of a button's or a modal's id
    numbers: tuple[int, ...] = ()  # the rest of that id: the seat, then the phase and the revision
    text: str = ""  # a code, or a sheet


def answer(connection: Connection, asked: Interaction) -> Json:
    seats = [identity.player for identity in identities.of_sender(connection, asked.sender)]
    if asked.action == "seat":
        return _tie(connection, asked)
    if asked.numbers:
        seats = [seat for seat in seats if seat.pk == asked.numbers[0]]
    else:
        seats = [seat for seat in seats if seat.game.status != Game.Status.ENDED] or seats[-1:]
    if not seats:
        with translation.override(asked.language or "en"):
            return answers.message(_("You have no seat here. Get a code on the game's site, and use /seat."))
    with taking.as_read_by(seats[0].user, asked.language):
        if len(seats) > 1:
            choices = [_choice(seat, asked.action) for seat in seats]
            return answers.message(_("In which game?"), choices)
        if asked.action == "orders":
            return _open_sheet(seats[0])
        if asked.action == "page":
            return _turn_page(connection, seats[0], asked)
        return _take(connection, seats[0], asked)


def _choice(seat: Player, action: str) -> Json:
    """It names the phase, since it can still be pressed in a later one."""
    game, phase = seat.game, seat.game.phases.last()
    name = f"{game.words.faction(seat.faction)} · {game.title}"
    return answers.button(name, action, seat.pk, phase.opening if phase else 0)


def _message(asked: Interaction, text: str) -> Incoming:
    _seat, opening, revision = (*asked.numbers, None, None, None)[:3]
    return Incoming(
        id=asked.id,
        sender=asked.sender,
        text=text,
        arrived_at=arrivals.of_request() or timezone.now(),
        opening=opening,
        revision=revision,
    )


@transaction.atomic
def _tie(connection: Connection, asked: Interaction) -> Json:
    identity = identities.tie(connection, asked.text, asked.sender, asked.name)
    if identity is None:
        with translation.override(asked.language or "en"):
            return answers.message(_("This code does not work. A code works once, for two weeks."))
    message = _message(asked, "")
    taking.is_new(connection, message)
    with taking.as_read_by(identity.player.user, asked.language):
        return _first_page(connection, identity.player, message, identities.welcome(identity))


def _open_sheet(seat: Player) -> Json:
    game, phase = seat.game, seat.game.phases.last()
    if phase is None or not briefings.takes_orders(phase, seat.faction):
        return answers.message(_("No orders are awaited from this faction now."))
    saved = sheets.latest(phase, seat.faction)
    title, about = f"{game.words.faction(seat.faction)} · {phase.name}", receipts.deadline(phase)
    text, revision = (saved.text, saved.revision) if saved else ("", 0)
    too_long = _("Your sheet is too long for Discord. Change it on the site: %(address)s")
    modal = answers.modal(title, about, text, "save", seat.pk, phase.opening, revision)
    return modal or answers.message(too_long % {"address": receipts.orders_page_address(game)})


@readings.remembered()
def _take(connection: Connection, seat: Player, asked: Interaction) -> Json:
    message = _message(asked, MESSAGES.get(asked.action, asked.text))
    taking.work_ahead(connection, seat, message)
    return _take_and_answer(connection, seat, asked, message)


@transaction.atomic
def _take_and_answer(connection: Connection, seat: Player, asked: Interaction, message: Incoming) -> Json:
    if (outcome := taking.take(connection, seat, message)) is None:
        return _page(seat, connection.taken.get(digest=taking.digest_of(message)), 0)
    article = outcome.answer
    if outcome.refused and asked.text:  # the modal has closed, and its text would be lost
        article = article.but(blocks=(*article.blocks, Heading(_("What you wrote")), Verbatim(asked.text)))
    return _first_page(connection, seat, message, article)


def _first_page(connection: Connection, seat: Player, message: Incoming, article: Article) -> Json:
    """The other pages are kept for a while, for the buttons that turn to them."""
    taken, channel = connection.taken.get(digest=taking.digest_of(message)), connection.channel
    taken.player, taken.pages = seat, writing.parts(article, channel.markup, channel.limit)
    taken.save()
    connection.taken.filter(sender=message.sender, at__lt=timezone.now() - PAGES_KEPT).delete()
    return _page(seat, taken, 0)


def _turn_page(connection: Connection, seat: Player, asked: Interaction) -> Json:
    _seat, taken_id, number = asked.numbers
    taken = connection.taken.filter(pk=taken_id, player=seat).first()
    if taken is None or number >= len(taken.pages):
        return answers.message(_("This answer is no longer kept. Ask again."))
    return _page(seat, taken, number, answers.UPDATE)


def _page(seat: Player, taken: Taken, number: int, kind: int = answers.MESSAGE) -> Json:
    turns = ((_("Previous"), number - 1), (_("Next"), number + 1))
    buttons = [
        answers.button(word, "page", seat.pk, taken.pk, to)
        for word, to in turns
        if 0 <= to < len(taken.pages)
    ]
    phase = Game.objects.get(pk=seat.game_id).phases.last()
    if phase and briefings.takes_orders(phase, seat.faction):
        buttons.append(answers.button(_("Your orders"), "orders", seat.pk))
        saved = sheets.latest(phase, seat.faction)
        if saved and not saved.ready and phase.awaiting.ending is Ending.READY:
            buttons.append(answers.button(_("Ready"), "ready", seat.pk, phase.opening, saved.revision))
    return answers.message(taken.pages[number], buttons, kind)
