"""Setting a connection up, using it, and telling the GM when it fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster import jobs
from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Trouble
from gamemaster.errors import NotDone
from gamemaster.games.locks import locked, wake
from gamemaster.games.models import Game
from gamemaster.games.roles import gm_ids
from gamemaster.notify import notices, services
from gamemaster.notify.models import Fault, Webhook

SWEEP = "gamemaster.channels.tasks.sweep"
WORKING: dict[str, Any] = {"off": False, "fault": "", "reason": "", "failures": 0, "failed_at": None}


@contextmanager
def in_use(connection: Connection, *, even_if_off: bool = False) -> Iterator[None]:
    """Around a channel's functions. It keeps what they remember, and never tries a refused key again."""
    if connection.off and not even_if_off:
        raise Trouble(Fault.DENIED, connection.reason)
    before = deepcopy(connection.memory)
    try:
        yield
    except Trouble as trouble:
        if trouble.fault == Fault.DENIED and connection.pk and connection.game:
            answer, connection.off = trouble.answer(connection), True
            if (
                as_it_was(connection)
                .filter(off=False)
                .update(off=True, fault=Fault.DENIED, reason=answer.reason)
            ):
                tell_gm(connection.game, connection, answer, f"off {timezone.now()}")
        raise
    finally:
        _remember(connection, before)


def as_it_was(connection: Connection) -> Any:
    """Its row, unless the GM has entered another account or key meanwhile."""
    same = {name: getattr(connection, name) for name in ("pk", "address", "account", "secret")}
    return Connection.objects.filter(**same)


def _remember(connection: Connection, before: dict[str, Any]) -> None:
    """Only what has changed, since one worker may be reading while another sends."""
    if connection.pk is None or connection.memory == before:
        return
    changed = {name: value for name, value in connection.memory.items() if before.get(name) != value}
    gone = before.keys() - connection.memory.keys()
    with transaction.atomic():
        if stored := as_it_was(connection).select_for_update(no_key=True).first():
            stored.memory = {
                name: value for name, value in stored.memory.items() if name not in gone
            } | changed
            stored.save(update_fields=["memory"])


def test(connection: Connection) -> services.Answer:
    """One that passes is switched on again."""
    try:
        with in_use(connection, even_if_off=True):
            connection.channel.check(connection)
    except Trouble as trouble:
        return trouble.answer(connection)
    if connection.pk:
        as_it_was(connection).update(**WORKING, due_at=timezone.now())
    return services.Answer()


def explain(answer: services.Answer) -> str:
    said = _("The service says: %(reason)s") % {"reason": answer.reason} if answer.reason else ""
    return f"{answer.fault.label if answer.fault else ''} {said}".strip()


def connect(game: Game, kind: str, fields: dict[str, Any]) -> Connection:
    """Only if it passes its test. With a new key or topic on the same forum, the players stay tied."""
    tried = Connection(game=game, kind=kind, **fields)
    if (answer := test(tried)).fault:
        raise NotDone(explain(answer))
    with locked(game) as game:
        same = Connection.objects.filter(kind=kind, address=tried.address, account__iexact=tried.account)
        if same.exclude(game=game).exclude(game__status=Game.Status.ENDED).exists():
            raise NotDone(_("This account serves another game. Each game needs a bot account of its own."))
        old = game.connections.filter(kind=kind).first()
        if old and old.address != tried.address:  # the same id is somebody else on another forum
            remove(old)
        elif old:
            tried.pk, tried.created_at, tried.webhook, tried.read_at = (
                old.pk,
                old.created_at,
                old.webhook,
                old.read_at,
            )
            if old.account.casefold() == tried.account.casefold():
                tried.memory = old.memory | tried.memory
            else:
                old.identities().update(thread="")
        if tried.channel.post:
            webhook = tried.webhook or Webhook(game=game, service=Webhook.Service.BOT)
            webhook.url, webhook.topic, webhook.api_user, webhook.off = (
                tried.address,
                tried.topic,
                tried.account,
                "",
            )
            webhook.save()
            tried.webhook = webhook
        tried.save()
        jobs.hasten(SWEEP)
        return tried


def remove(connection: Connection) -> None:
    """With its key and its identities. A turn that waited for it goes on."""
    assert connection.game_id is not None
    with locked(connection.game_id) as game:
        if connection.webhook:
            connection.webhook.delete()
        connection.delete()
        wake(game)


def tell_gm(
    game: Game, connection: Connection, answer: services.Answer, occasion: str, **values: str
) -> None:
    told = {"channel": str(connection.channel.name), "fault": answer.fault, "reason": answer.reason}
    notices.mail(game, gm_ids(game), "channel_fault", f"{connection.pk} {occasion}", values=told | values)
