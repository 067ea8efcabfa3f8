"""L3.4: screenshots and replays that come with a report or a dispute."""

import base64
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from gamemaster.archive import tables
from gamemaster.archive.export import export_game
from gamemaster.archive.importing import import_game
from gamemaster.battles import attachments
from gamemaster.battles.attachments import MB
from gamemaster.battles.models import Attachment
from gamemaster.errors import NotDone
from gamemaster.games import gm
from gamemaster.games.models import Game
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.play.test_battle_pages import BATTLE, Tab, act, attacked
from tests.gamemaster.table import client_of, user

pytestmark = pytest.mark.django_db
REPLAY = b"<script>alert(1)</script>\0\xff"


def screenshot():
    out = BytesIO()
    Image.new("RGB", (2560, 1440), "olive").save(out, "png")
    return out.getvalue() + b"zzstowaway"


def upload(name, data):
    return SimpleUploadedFile(name, data)


def test_files_are_served_only_as_pixels_or_downloads_and_only_to_those_entitled(tmp_path):
    game = attacked()
    game.officers.add(user("officer"))
    files = {"screenshots": upload("zzname.png", screenshot()), "replay": upload("zzname.RPY", REPLAY)}
    text = Tab("julii", game).press("report", winners=["julii"], **files)
    picture, replay = (f"{game.get_absolute_url()}{BATTLE}files/{n}/" for n in (1, 2))
    assert picture in text and replay in text and "zzname" not in text
    for name in ("julii", "gaul", "gm", "officer"):
        shown, saved = client_of(name).get(picture), client_of(name).get(replay)
        assert (shown["Content-Type"], Image.open(BytesIO(shown.content)).size) == ("image/png", (1280, 720))
        assert b"zzstowaway" not in shown.content and "private" in shown["Cache-Control"]
        assert (saved["Content-Type"], saved.content) == ("application/octet-stream", REPLAY)
        assert saved["Content-Disposition"] == 'attachment; filename="turn-1-battle-2-julii-2.rpy"'
    assert [client_of(name).get(picture).status_code for name in ("outsider", None)] == [404, 302]
    assert picture not in Tab("outsider", game).text

    (path := tmp_path / "game.gz").write_bytes(export_game(game))
    export = tables.unpack(path)
    export.rows(Game)[0]["code"] = "copy"
    copy = import_game(export, {name: name for name in ("gm", "julii", "gaul", "officer")})
    assert client_of("gaul").get(f"{copy.get_absolute_url()}{BATTLE}files/2/").content == REPLAY
    assert client_of("gaul").get(f"{copy.get_absolute_url()}{BATTLE}files/1/")["Content-Type"] == "image/png"

    gm.end(game, game.gm, [], "enough")
    path.write_bytes(export_game(game, public=True))
    assert tables.unpack(path).rows(Attachment) == []


@pytest.mark.parametrize(
    ("field", "sent", "said"),
    [
        ("screenshots", [("a.png", 6 * MB)], "a.png: This is too large. The limit is 4 MB."),
        ("screenshots", [("a.png", 9)] * 4, "Send at most 3 screenshots at a time."),
        ("screenshots", [("a.svg", 9)], "a.svg: "),
        ("replay", [("a.rpy", MB + 1)], "a.rpy: This is too large. The limit is 1 MB."),
        ("replay", [("a.rpy", 0)], "a.rpy: The submitted file is empty."),
        ("replay", [("a.exe", 9)], "name ends with one of these: .rpy, .zip"),
    ],
)
def test_a_refused_file_loses_no_text_and_makes_no_act(field, sent, said):
    game = attacked()
    act(game, "julii", "report", winners=["julii"])
    files = {field: [upload(name, b"x" * size) for name, size in sent]}
    text = Tab("gaul", game).press("dispute", reason="I won", **files)
    assert said in text and 'value="I won"' in text and "Choose them again" in text
    assert (game.current_phase().acts.count(), Attachment.objects.count()) == (1, 0)


def test_a_refused_act_keeps_no_file():
    game = attacked()
    Tab("julii", game).press("report", winners=["julii"], link="ftp://a", replay=upload("a.rpy", REPLAY))
    assert not Attachment.objects.exists()


def test_the_api_takes_files_and_gives_them_back():
    game, data = attacked(), base64.b64encode(REPLAY).decode()
    julii, gaul = Caller("julii", game), Caller("gaul", game)
    sent = {"opening": game.current_phase().opening, "replay": {"name": "a.rpy", "data": data}}
    assert (
        "no files"
        in julii.fails(
            409, "POST", BATTLE + "acts/", kind="claim_no_show", values={"absent": ["gaul"]}, **sent
        )["message"]
    )
    shots = [base64.b64encode(screenshot()).decode()]
    julii("POST", BATTLE + "acts/", kind="report", values={"winners": ["julii"]}, screenshots=shots, **sent)
    assert [each["is_picture"] for each in gaul("GET", BATTLE)["files"]] == [True, False]
    assert gaul("GET", BATTLE + "files/2/")["data"] == data
    assert Caller("outsider", game)("GET", BATTLE)["files"] == []
    Caller("outsider", game).fails(404, "GET", BATTLE + "files/2/")


def keep(game, faction, *megabytes):
    files = [Attachment(is_picture=False, suffix=".rpy", data=b"x", size=size * MB) for size in megabytes]
    attachments.keep(files, game.current_phase(), "2", faction, "report")


def test_a_side_has_eight_files_and_old_turns_give_way_to_new():
    game = attacked()
    keep(game, "julii", *[2] * 8)
    with pytest.raises(NotDone, match="at most 8 files"):
        keep(game, "julii", 1)
    with pytest.raises(NotDone, match="have reached 20 MB"):
        keep(game, "gaul", 5)
    Attachment.objects.update(turn=0)
    keep(game, "gaul", 7)
    assert list(Attachment.objects.filter(turn=0).values_list("number", flat=True)) == [3, 4, 5, 6, 7, 8]
