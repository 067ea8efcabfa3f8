"""Each limit holds on the pages and in the API alike, and its refusal loses no text."""

import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from gamemaster.games import gm, incidents, seats, sheets
from gamemaster.games.models import Game, Sheet
from gamemaster.limits import usual
from gamemaster.limits.allowances import Limit, TooMuch
from gamemaster.limits.rates import Rate
from gamemaster.workshop.library import files, shelf
from rules.core.incidents import Effect
from tests.gamemaster.api.calls import Caller, error_of
from tests.gamemaster.table import (
    BORDER_WAR,
    at_deadline,
    border_war,
    client_of,
    lobby,
    resolve,
    send,
    sweep,
    user,
)

pytestmark = pytest.mark.django_db
WAIT = "Try again in"


def use_up(limit, name):
    for halvings in range(limit.rate.most.bit_length()):
        while not limit.try_to_spend(user(name), limit.rate.most >> halvings):
            pass


@pytest.fixture(autouse=True)
def slow_to_grow_back(settings):
    limits = (each for each in vars(usual).values() if isinstance(each, Limit))
    settings.LIMITS = {each.name: Rate(each.rate.most, 10**9) for each in limits}


def throttled(caller, method, path, **body):
    response = caller.send(method, path, body or None)
    assert error_of(response, 429)["code"] == "throttled" and int(response["Retry-After"]) > 0


def test_the_manual_lists_every_limit():
    manual = (Path(__file__).parents[3] / "docs/hosting.md").read_text()
    listed = dict(re.findall(r"\| `LIMIT_(\w+)` \| `(\S+)`", manual))
    ours = {each.name.upper(): each.usual for each in vars(usual).values() if isinstance(each, Limit)}
    assert ours.items() <= listed.items()


def test_new_games(settings):
    settings.LIMITS = {"new_games": Rate(1, 3600)}
    Caller("ann")("POST", "games/", ruleset="lotw", title="One")
    throttled(Caller("ann"), "POST", "games/", ruleset="lotw", title="Two")
    browser = client_of("ann")
    shown = browser.get("/new/lotw/").context
    fields = [field for name in ("form", "rules") for field in shown[name]]
    typed = {
        field.html_name: field.value() for field in fields if str(field.value()) not in ("None", "False")
    }
    text = browser.post("/new/lotw/", typed | {"title": "The Punic War"}).text
    assert WAIT in text and 'value="The Punic War"' in text
    assert Game.objects.count() == 1


def test_files_that_are_read():
    use_up(usual.IMPORTS, "ann")
    throttled(Caller("ann"), "POST", "games/", ruleset="diplomacy3", title="A", case=BORDER_WAR)
    throttled(Caller("ann"), "POST", "scenarios/", file="{}")
    browser = client_of("ann")
    token = re.search(r'name="form_token" value="([^"]+)"', browser.get("/new/lotw/").text)[1]
    sent = {"form_token": token, "title": "The Punic War", "case": SimpleUploadedFile("a.yaml", b"a")}
    response = browser.post("/new/lotw/", sent)
    assert response.status_code == 429 and WAIT in response.text and "The Punic War" in response.text


@pytest.mark.parametrize("limit", [usual.REVISIONS, usual.SHEET_BYTES], ids=["count", "bytes"])
def test_revisions_are_refused_but_not_a_first_sheet_or_one_in_the_last_hour(limit):
    game = border_war()
    use_up(limit, "france")
    send(game, "france", "buy 1 ammo")
    opening = game.current_phase().opening
    throttled(Caller("france", game), "PUT", "sheets/france/", text="buy 2 ammo", opening=opening, revision=1)
    sent = {"text": "buy 2 ammo", "opening": opening, "revision": 1, "seat": "france"}
    text = client_of("france").post(reverse("play:save", args=[game.code]), sent).text
    assert WAIT in text and "buy 2 ammo" in text
    assert sheets.latest(game.current_phase(), "france").text == "buy 1 ammo"
    with at_deadline(game, minutes=-59):
        use_up(limit, "france")
        assert send(game, "france", "buy 3 ammo").revision == 2
        use_up(usual.LAST_SAVES, "france")
        with pytest.raises(TooMuch):
            send(game, "france", "buy 4 ammo")


@pytest.mark.parametrize(
    ("limit", "name", "thread"),
    [(usual.POSTS, "france", "agora"), (usual.ANNOUNCEMENTS, "gm", "announcements")],
)
def test_posts(limit, name, thread):
    game = border_war()
    use_up(limit, name)
    address = reverse("forum:thread", args=[game.code, thread])
    text = client_of(name).post(address, {"text": "My long speech", "markup": "markdown"}).text
    assert WAIT in text and "My long speech" in text
    assert not game.threads.exists()


def test_letters_pictures_and_bots():
    game = border_war()
    use_up(usual.POSTS, "france")
    throttled(Caller("france", game), "POST", "letters/", to=["germany"], subject="Peace", text="Please")
    use_up(usual.UPLOADS, "france")
    throttled(Caller("france", game), "PUT", "press/proclamation/", text="Hear", picture="AAAA")
    use_up(usual.BOT_SEATS, "gm")
    with pytest.raises(TooMuch):
        seats.give(game, game.gm, "germany", None)
    assert game.holders().get(faction="germany").user == user("germany")
    throttled(Caller("gm", lobby()), "PUT", "seats/france/", user=None)


def test_the_sandbox():
    game, browser = border_war(), client_of("france")
    copy, serial = reverse("play:sandbox_copy", args=[game.code]), {"serial": game.current_phase().serial}
    browser.post(copy, serial)
    use_up(usual.SANDBOX, "france")
    text = browser.post(reverse("play:sandbox", args=[game.code]), {"step": 1, "text": "buy 77 ammo"}).text
    assert WAIT in text and "buy 77 ammo" in text
    assert browser.post(copy, serial).status_code == 429


def test_suggestions():
    game = border_war()
    use_up(usual.SUGGESTIONS, "france")
    asked = {"seat": "france", "opening": game.current_phase().opening}
    assert (
        WAIT in client_of("france").post(reverse("play:suggest", args=[game.code]), asked).json()["refusal"]
    )
    throttled(Caller("france", game), "GET", "sheets/france/suggestion/")


def test_the_workshop():
    scenario, browser = files.keep(user("ann"), shelf.find("italy")), client_of("ann")
    for limit in (usual.MAPS, usual.MAP_EDITS, usual.TRIALS):
        use_up(limit, "ann")
    traced = {"ruleset": "diplomacy3", "way": "picture", "upload": SimpleUploadedFile("a.png", b"a")}
    assert WAIT in browser.post(reverse("workshop:new"), traced).json()["refused"]
    change = {"revision": scenario.revision, "change": "undo", "token": "a"}
    edit = reverse("workshop:edit_map", args=[scenario.code])
    assert WAIT in browser.post(edit, change, content_type="application/json").json()["refused"]
    throttled(Caller("ann"), "POST", f"scenarios/{scenario.code}/trial/")


def test_whatever_makes_a_gm_store_a_position_counts():
    game = resolve(border_war())
    opening, phases = game.current_phase().opening, game.phases.count()
    use_up(usual.CORRECTIONS, "gm")
    for change in (
        lambda: gm.correct(game, game.gm, opening, "money", {"nation": "france", "amount": "7"}, reason="x"),
        lambda: incidents.declare(game, game.gm, opening, effect=Effect.MONEY, faction="france", amount=5),
        lambda: gm.roll_back(game, game.gm, 1, "x"),
        lambda: seats.leave_to_server(game, game.gm, "switzerland"),
    ):
        with pytest.raises(TooMuch, match=WAIT):
            change()
    throttled(Caller("gm"), "POST", f"games/{game.code}/desk/rollback/", report=1, reason="x")
    assert (game.phases.count(), game.reports.get().superseded) == (phases, False)


def test_a_gm_who_has_resolved_very_many_turns_early_waits_for_the_deadline():
    game = border_war()
    use_up(usual.EARLY_TURNS, "gm")
    opening = game.current_phase().opening
    with pytest.raises(TooMuch, match=WAIT):
        gm.close(game, game.gm, opening)
    throttled(Caller("gm"), "POST", f"games/{game.code}/desk/resolve/", opening=opening)
    assert game.current_phase().is_open
    with at_deadline(game, seconds=1):
        assert sweep(game).reports.count() == 1


@pytest.mark.parametrize("person", [None, "ann"])
def test_bots_that_play_by_themselves_are_paused(settings, person):
    settings.LIMITS = {"bot_moves": Rate(3, 10**9)}
    game = lobby("imperator")
    for faction, name in zip(seats.free_factions(game), (None, None, person), strict=False):
        seats.give(game, game.gm, faction, name and user(name))
    if person:
        use_up(usual.BOT_MOVES, "gm")
    gm.start(game, game.gm)
    for _ in range(3 if person else 1):
        resolve(game)
    assert game.log.filter(code="paused_bots").count() == (0 if person else 1)
    moves = Sheet.objects.filter(entered_by=None, phase__serial__gt=1).count()
    assert moves > 0 if person else (game.status, moves) == ("paused", 3)


def test_a_short_sheet_counts_as_a_longer_one(settings):
    settings.LIMITS = {"sheet_bytes": Rate(1000, 10**9)}
    game = border_war()
    send(game, "france", "buy 1 ammo")
    send(game, "france", "buy 2 ammo")
    with pytest.raises(TooMuch):
        send(game, "france", "buy 3 ammo")
