"""Discord drops an answer that takes three seconds, so a slow one is promised first and sent afterwards."""

import logging
import threading
from collections.abc import Callable
from urllib.parse import quote

from gamemaster.channels.discord import answers, channel
from gamemaster.channels.discord.answers import Json
from gamemaster.channels.protocol import Trouble

log = logging.getLogger(__name__)
PATIENCE = 1.5  # seconds, which leaves as many for the request's way here and the promise's way back


def in_time(interaction: Json, work: Callable[[], Json]) -> Json | None:
    """The answer, or none if it was slow and has been sent by itself. `work` must give a new message."""
    token, promised = quote(interaction["token"], safe=""), threading.Event()

    def promise() -> None:
        body = {"type": answers.DEFERRAL, "data": {"flags": answers.EPHEMERAL}}
        if _sent("POST", f"/interactions/{interaction['id']}/{token}/callback", body):
            promised.set()

    timer = threading.Timer(PATIENCE, promise)
    timer.start()
    try:
        answer = work()
    finally:
        timer.cancel()
        timer.join()
    if not promised.is_set():
        return answer
    message = answer["data"] | {"flags": answers.NO_PREVIEWS}  # the promise has made it ephemeral
    _sent("PATCH", f"/webhooks/{interaction['application_id']}/{token}/messages/@original", message)
    return None


def _sent(method: str, path: str, body: Json) -> bool:
    try:
        channel.call(method, path, body)
    except Trouble as trouble:
        log.warning("A slow answer did not reach Discord: %s", trouble.fault)  # the path holds a secret
        return False
    return True
