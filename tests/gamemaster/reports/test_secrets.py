"""Nothing that the reports put out holds a secret, and users' text stays text there."""

import gzip
import pickle

import pytest
from django.core.cache import cache

from gamemaster.atlas import pictures
from gamemaster.games import gm
from gamemaster.reports import guest_cache, own_cache
from gamemaster.reports.file_cache import PAGES, PICTURES
from gamemaster.reports.posts import FORUMS
from rules import registry
from tests.gamemaster.by_link import opened, seated
from tests.gamemaster.reports.reading import ATTACK, SECRET_WAR, at, found, get, under_way
from tests.gamemaster.table import client_of, resolve, send, started, user

pytestmark = pytest.mark.django_db

# A line that could not be read, a training order, experience, and the sheet of the open turn.
MARKERS = ("xyzzy", "train land 3", "experience 37.73", "plugh")


@pytest.fixture(autouse=True)
def pictures_as_text(monkeypatch):
    """The SVG that would be rasterised, so that a marker can be looked for in it."""
    monkeypatch.setattr(pictures, "rasterised", lambda svg, width: svg.encode())


def shared_outputs(game, number=1):
    """These are the same for everyone."""
    yield from (at(game, name) for name in ("index", "feed", "log"))
    yield from (at(game, "public", number), at(game, "picture", number, "en"))
    yield from (at(game, "frame", step) for step in (0, number))
    yield from (at(game, "post", number, forum) for forum in FORUMS)


def own_outputs(game):
    yield from (at(game, "report", 1), at(game, "standings"), at(game, "rulebook"))
    yield from (at(game, "faction", "france"), at(game, "place", "mainz"))
    yield from (at(game, "ledger", slug) for slug in game.ruleset.ledgers)


def everything(name, addresses):
    """The pages, and every table that they offer."""
    pages = [get(name, address).getvalue().decode() for address in addresses]
    tables = {table for page in pages for table in found(r'class="download" href="([^"]+csv=.+?)"', page)}
    maps = {file for page in pages for file in found(r'"([^"]+/drawings/[^"#]+)', page)}
    return "".join(pages + [get(name, file).text for file in tables | maps])


def cached():
    """All that readers share."""
    files = {path.name: path.read_bytes() for kept in (PAGES, PICTURES) for path in kept.folder.glob("*")}
    pages = {key: pickle.loads(value) for key, value in guest_cache.copies._cache.items()}
    return {key: unpacked(value) for key, value in (files | pages | cache._cache).items()}


def unpacked(data):
    if data.startswith(b"\x1f\x8b"):
        return gzip.decompress(data)
    return pickle.loads(data) if data.startswith(pickle.PROTO) else data


def markers_in(text):
    return [marker for marker in MARKERS if marker in text]


def test_a_secret_reaches_its_owner_and_the_gm_and_no_other_output_or_cache_entry():
    game = resolve(started("france", "germany", case=SECRET_WAR), france=f"{ATTACK}\ntrain land 3\nxyzzy")
    send(game, "france", "plugh")
    for entitled in ("france", "gm"):  # first, so that whatever they leave in a cache is there for the others
        assert markers_in(everything(entitled, own_outputs(game))) == list(MARKERS[:3])
        assert markers_in(everything(entitled, shared_outputs(game))) == []
    for other in (None, "outsider", "germany"):
        assert markers_in(everything(other, [*own_outputs(game), *shared_outputs(game)])) == []
    assert "France takes Mainz" in repr(cached())
    assert markers_in(repr(cached())) == []


def test_a_link_shows_the_secrets_of_its_own_seat_and_of_no_other():
    game = resolve(started("france", "germany", case=SECRET_WAR), france=f"{ATTACK}\ntrain land 3\nxyzzy")
    for faction, entitled in (("france", list(MARKERS[:3])), ("germany", [])):
        holder = opened(seated(game, faction, f"Ivan of {faction}"))
        assert markers_in("".join(holder.get(address).text for address in own_outputs(game))) == entitled
    assert markers_in(everything(None, own_outputs(game)) + repr(cached())) == []


def test_a_private_table_cannot_be_downloaded_by_its_name():
    game = resolve(started("france", "germany", case=SECRET_WAR), france="train land 3")
    spending = at(game, "report", 1) + "?csv=spending"
    assert "France" in get("france", spending).text
    assert "France" not in client_of("germany").get(spending).text
    assert client_of(None).get(spending).status_code == 404


def test_a_gm_who_plays_reads_only_their_own_copy():
    game = resolve(started("france", "germany", case=SECRET_WAR), france="xyzzy")
    game.players.filter(faction="germany").update(user=game.gm)
    assert markers_in(everything("gm", own_outputs(game))) == []


@pytest.mark.parametrize("ruleset", [id_ for id_ in registry.IDS if id_ != "diplomacy3"])
def test_whoever_comes_first_the_cache_holds_what_a_guest_would_have_put_there(ruleset):
    game = under_way(ruleset)
    number = game.reports.exclude(published_at=None).last().number
    addresses = [
        at(game, "report", number),
        at(game, "standings"),
        at(game, "frame", number),
        at(game, "feed"),
    ]

    def left_by(*names):
        for kept in (cache, guest_cache.copies, own_cache, PAGES):
            kept.clear()
        for name in names:
            for address in addresses:
                get(name, address)
        return cached()

    assert left_by("gm", "one", None) == left_by(None) != {}


def test_a_title_a_name_a_sheet_and_a_reason_stay_text_in_every_page():
    trap = '"><i onclick=x>'
    game = started("france", "germany", case=SECRET_WAR, title=f"title{trap}")
    gm.answer(game, game.gm, game.current_phase().opening, {}, f"commentary{trap}")
    resolve(game, france=f"{ATTACK}\narmy 9 attack sheet{trap}")
    gm.end(game, game.gm, [], reason=f"reason{trap}")
    player = user("germany")
    player.username = f"name{trap}"
    player.save()
    addresses = [*own_outputs(game), *shared_outputs(game)]
    pages = "".join(get("france", address).getvalue().decode() for address in addresses)
    assert "<i onclick" not in pages
    shown = set(found(r'(\w+)(?:&quot;|")&gt;&lt;i onclick', pages))
    assert shown == {"title", "commentary", "sheet", "reason", "name"}
