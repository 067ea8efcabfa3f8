"""Nothing that a guest, a rival or a GM who plays can read tells who holds a seat."""

import json
import random
import re

import pytest
import time_machine
from django.apps import apps
from django.core import mail
from django.core.cache import cache
from django.core.management.color import no_style
from django.db import connection, transaction

from gamemaster.channels.discord import deferring
from gamemaster.games import gm
from gamemaster.games.models import game as game_models
from gamemaster.reports import guest_cache
from tests.gamemaster.anonymous import crawling
from tests.gamemaster.anonymous.masquerade import MARK, ZONES, Cast, mail_to, play
from tests.gamemaster.channels.discord import PUBLIC_KEY
from tests.gamemaster.notify.mocks import Service, serving
from tests.gamemaster.table import sweep, user

NAMES = [*(name for name in Cast() if MARK in name), "zqdiscord", "zqnoted"]
TELLTALE = re.compile("|".join([*NAMES, *(zone.split("/")[1] for zone in ZONES)]))

REACHED = {  # so that a crawl which finds nothing cannot pass
    None: (
        ".png",
        "?xlsx=",
        "?csv=",
        "feed.atom",
        "case.yaml",
        "/post/discord/",
        "/times/",
        "/factions/carthage/",
    ),
    "rival": ("/letters/", "/files/1/", ".ics", "/revisions/", "?quote=1", "/proposals/"),
    "gm": ("/desk/seats/", "/desk/channels/", "/recruiting/", "/applications/"),
}


@pytest.fixture
def service(db, settings, monkeypatch):
    settings.DISCORD_PUBLIC_KEY = PUBLIC_KEY
    monkeypatch.setattr(deferring, "PATIENCE", 600)
    with serving(Service) as server:
        settings.WEBHOOK_HOSTS = [f"127.0.0.1:{server.port}"]
        server.url = f"http://127.0.0.1:{server.port}/api/webhooks/1/key"
        yield server


def everything(game, name, **options):
    found = crawling.pages(game, name, **options) | crawling.replies(game, name)
    return found | {f"mail {number}": text for number, text in enumerate(mail_to(name))}


def telling(found):
    """The names on each page that has any. A box to pick one's own time zone lists them all."""
    texts = {
        address: re.sub(r"<option value=\"\w+/.*?</option>", "", text) for address, text in found.items()
    }
    return {address: names for address, text in texts.items() if (names := set(TELLTALE.findall(text)))}


def test_no_name_is_told_until_the_end_nor_after_the_end_is_taken_back(service):
    game, discord = play(Cast(), service.url)
    assert service.received
    sent = {"webhook": json.dumps([each.body for each in service.received]), "discord": json.dumps(discord)}
    assert telling(sent) == {}
    for name in (None, "rival", "gm"):
        found = everything(game, name, pictures=name is None)
        assert sum(text.startswith("200") for text in found.values()) > 80
        assert bool(mail_to(name)) == bool(name)
        assert (name, telling(found)) == (name, {})
        read = " ".join(address for address, text in found.items() if text.startswith("200"))
        assert [part for part in REACHED[name] if part not in read] == []

    told = {
        address.replace(game.get_absolute_url(), "") for address in telling(crawling.pages(game, "umpire"))
    }
    assert {"desk/seats/", "desk/seats/links/", "desk/channels/"} <= told
    assert [address for address in told if "desk/" not in address] == []

    gm.end(game, game.gm, [], reason="Enough")
    told = telling(crawling.pages(sweep(game), None))
    for page in ("players/", "reports/log/", "forum/agora/", "standings/", "export.json.gz"):
        assert "zqhannibal" in told[game.get_absolute_url() + page]

    gm.roll_back(game, user("umpire"), gm.THE_END, "A slip")
    assert telling(crawling.pages(sweep(game), None)) == {}
    assert any("anybody may have read them" in text for text in mail_to("rival"))


def as_the_rival_sees(cast, service, monkeypatch):
    """The same game, to the second and to the row's id, whoever plays it."""
    draw = random.Random(1)
    monkeypatch.setattr(game_models, "get_random_string", lambda n, signs: "".join(draw.choices(signs, k=n)))
    for kept in (cache, guest_cache.copies, mail.outbox, service.received):
        kept.clear()
    with transaction.atomic(), time_machine.travel("2027-01-04 12:00Z", tick=False):
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
                cursor.execute(statement)
        user("rival")
        game, discord = play(cast, service.url)
        found = everything(game, "rival") | {"webhook": str([each.body for each in service.received])}
        found["discord"] = str([answer["data"]["content"] for answer in discord])
        transaction.set_rollback(True)
    tokens = (
        r'(?:csrfmiddlewaretoken|form_token)" value="[^"]*|calendar/[-\w]{16,}|SEAT-[-\w]+|Message-ID: .*'
    )
    return {re.sub(tokens, "", address): re.sub(tokens, "", text) for address, text in found.items()}


def test_a_rival_reads_the_same_whoever_holds_the_seats_even_if_it_is_the_gm(service, monkeypatch):
    """So no id, badge, order of rows or gap in a list tells what a search for names would miss."""
    other = Cast("gm", "zqabel", "zqzeno", "zqbob", "zqyan", "zqcarl", "zqxerxes", "zqdora", "zqwanda")
    one, two = (as_the_rival_sees(cast, service, monkeypatch) for cast in (Cast(), other))
    assert one.keys() == two.keys()
    differing = {
        key: set(one[key].splitlines()) ^ set(two[key].splitlines()) for key in one if one[key] != two[key]
    }
    assert not differing, differing
