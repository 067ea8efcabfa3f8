"""The GM's headline and pictures, and players' proclamations."""

import base64
import gzip
import hashlib
from io import BytesIO, StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse
from PIL import Image

from gamemaster.archive.export import export_game
from gamemaster.games import gm, votes
from gamemaster.games.models import Game
from gamemaster.press import pieces
from gamemaster.reports import posts
from gamemaster.uploads.models import Picture, address_of
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.reports.reading import HOSTILE, at, get, read, roll_back
from tests.gamemaster.table import border_war, client_of, resolve, user

BOAST = "Germany shall tremble"


@pytest.fixture
def game(db):
    return border_war()


def png(size=(40, 30), tail=b""):
    out = BytesIO()
    Image.new("RGB", size, "red").save(out, "png")
    return out.getvalue() + tail


def send(who, game, name, *args, picture=None, **fields):
    last = game.reports.filter(superseded=False).last()
    fields = {"after": last.number if last else 0} | fields
    if picture:
        fields["picture"] = SimpleUploadedFile("a.png", picture)
    return client_of(who).post(reverse(f"press:{name}", args=[game.code, *args]), fields)


def status(who, address):
    return client_of(who).get(address).status_code


def post_of(game, number=1):
    return "\n".join(posts.parts(game.reports.get(number=number), "bbcode", 10_000, False))


def test_a_headline_written_before_is_on_the_page_in_the_list_the_feed_and_the_post(game):
    send("gm", game, "next", headline="  All quiet\ton the Rhine ")
    resolve(game)
    for page in (at(game, "report", 1), at(game, "index"), at(game, "feed")):
        assert "All quiet on the Rhine" in get(None, page).text
    assert "All quiet on the Rhine" in post_of(game)
    assert not game.log.filter(code="report_changed")
    resolve(game)
    assert "All quiet" not in read(None, at(game, "report", 2))


def test_a_headline_changed_after_publishing_is_logged_and_reaches_a_guests_cached_page(game):
    resolve(game)
    before = read(None, at(game, "report", 1))
    send("gm", game, "front_page", 1, headline=HOSTILE)
    assert HOSTILE in read(None, at(game, "report", 1))
    assert HOSTILE not in post_of(game)
    send("gm", game, "front_page", 1, headline="")
    assert read(None, at(game, "report", 1)) == before
    assert game.log.filter(code="report_changed").count() == 2


def test_a_proclamation_is_secret_until_the_report(game):
    send("france", game, "proclamation", text=BOAST, picture=png())
    address = game.pieces.get().picture_url
    seen = {who: BOAST in Caller(who, game).send("GET", "press/").text for who in ("france", "germany", "gm")}
    assert seen == {"france": True, "germany": False, "gm": True}
    assert [status(who, address) for who in ("france", "germany", None)] == [200, 404, 404]
    resolve(game)
    assert BOAST in read(None, at(game, "report", 1))
    assert BOAST in post_of(game)
    assert status(None, address) == 200


def test_a_gm_who_plays_cannot_read_a_rivals_proclamation_early(game):
    send("france", game, "proclamation", text=BOAST)
    Game.objects.update(gm=user("germany"))
    assert BOAST not in read("germany", reverse("press:next", args=[game.code]))


def test_pieces_come_back_in_their_own_turns_after_a_rollback(game):
    for turn in ("first", "second"):
        send("france", game, "proclamation", text=f"zz{turn}")
        send("gm", game, "next", headline=f"yy{turn}")
        resolve(game)
    roll_back(game)
    roll_back(game)
    send("france", game, "proclamation", text="zzrewritten")
    assert "zzrewritten" not in read(None, at(game, "report", 1))
    resolve(resolve(game))
    printed = [sorted(game.pieces.filter(report__number=n).values_list("text", flat=True)) for n in (3, 4)]
    assert printed == [["yyfirst", "zzrewritten"], ["yysecond", "zzsecond"]]


@pytest.mark.parametrize("by_vote", [False, True])
def test_a_waiting_proclamation_joins_the_last_report_when_the_game_is_ended(game, by_vote):
    resolve(game)
    send("france", game, "proclamation", text=BOAST)
    send("gm", game, "next", headline="zzunused")
    assert BOAST not in read(None, at(game, "report", 1))
    if by_vote:
        for seat in votes.voters(game):
            votes.cast(game, seat, "")
    else:
        gm.end(game, game.gm, [], reason="done")
    page = read(None, at(game, "report", 1))
    assert BOAST in page
    assert "zzunused" not in page


def test_a_page_opened_before_the_last_report_keeps_its_text_and_asks_again(game):
    resolve(game)
    response = send("france", game, "proclamation", text=BOAST, after=0)
    assert (response.status_code, game.pieces.count()) == (400, 0)
    assert BOAST in response.text
    assert 'name="after" value="1"' in response.text


def test_a_picture_is_encoded_again_and_no_address_serves_it_once_hidden(game):
    send("france", game, "proclamation", text=BOAST, picture=png((2560, 100), tail=b"<script>"))
    resolve(game)
    piece = game.pieces.get()
    served = get(None, piece.picture_url).content
    assert b"<script>" not in served
    assert Image.open(BytesIO(served)).size == (1280, 50)
    send("germany", game, "step", piece.slug, step="hide")
    send("france", game, "step", piece.slug, step="remove")
    assert BOAST in read(None, at(game, "report", 1))
    send("gm", game, "step", piece.slug, step="hide")
    for address in (piece.picture_url, address_of(hashlib.sha256(served).hexdigest())):
        assert {status(who, address) for who in (None, "france", "gm")} == {404}
    assert BOAST not in read(None, at(game, "report", 1)) + post_of(game)
    send("gm", game, "step", piece.slug, step="show")
    assert status(None, piece.picture_url) == 200


def test_a_hidden_proclamation_cannot_be_rewritten_or_withdrawn_to_get_round_the_gm(game):
    send("france", game, "proclamation", text=BOAST)
    slug = game.pieces.get().slug
    send("gm", game, "step", slug, step="hide")
    send("france", game, "step", slug, step="remove")
    assert "The GM has hidden" in send("france", game, "proclamation", text="Again").text
    assert list(game.pieces.values_list("text", "hidden")) == [(BOAST, True)]


@pytest.mark.parametrize(
    ("limit", "who", "said"),
    [
        ("IN_A_REPORT", "gm", "in a report"),
        ("IN_A_GAME", "gm", "in a game"),
        ("OF_AN_ACCOUNT", "france", "for an account"),
        ("OF_A_SEAT", "france", "for a seat"),
    ],
)
def test_pictures_are_counted(game, monkeypatch, limit, who, said):
    monkeypatch.setattr(pieces, limit, 1)
    kind, faction = ("picture", "") if who == "gm" else ("proclamation", who)
    game.pieces.create(kind=kind, faction=faction, turn=1, author=user(who), picture="x")
    if faction:
        resolve(game)
    response = send(who, game, "proclamation" if faction else "next", text=BOAST, picture=png())
    assert f"The limit of pictures {said} is 1." in response.text
    assert not Picture.objects.exists()


@pytest.mark.parametrize(
    ("data", "said"), [(b"<svg/>", "picture"), (png(tail=bytes(2**22)), "4 MB")], ids=["svg", "large"]
)
def test_a_bad_file_is_refused_and_the_words_stay_in_the_form(game, data, said):
    response = send("france", game, "proclamation", text=BOAST, picture=data)
    assert said in response.context["form"].non_field_errors()[0]
    assert BOAST in response.text
    assert not game.pieces.exists()


def test_the_api_adds_a_picture_and_removing_it_frees_its_room(game):
    resolve(game)
    master, body = (
        Caller("gm", game),
        {"report": 1, "picture": base64.b64encode(png()).decode(), "caption": "Metz"},
    )
    made = master("POST", "press/pictures/", **body)
    assert Caller(None, game)("GET", "reports/1/")["edition"]["pictures"] == [made]
    assert f"[img]{made['picture']}[/img]" in post_of(game)
    master("DELETE", f"press/{made['id']}/")
    assert not Picture.objects.exists()


def test_an_export_carries_the_pieces_and_a_public_one_only_those_in_print(game, tmp_path):
    send("gm", game, "next", picture=png(), caption="Metz")
    resolve(game)
    send("gm", game, "next", headline=BOAST)
    gm.end(game, game.gm, [], reason="done")
    whole = export_game(game)
    assert BOAST.encode() not in gzip.decompress(export_game(game, public=True))
    code, address = game.code, game.pieces.first().picture_url
    Game.objects.update(code="old")
    Picture.objects.all().delete()
    (tmp_path / "game.gz").write_bytes(whole)
    call_command("import_game", tmp_path / "game.gz", stdout=StringIO())
    assert list(Game.objects.get(code=code).pieces.values_list("text", flat=True)) == ["Metz", BOAST]
    assert status(None, address) == 200
    assert Picture.objects.get().guarded
