"""A seat without an account: its link, its play, and claiming it."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.core.management import call_command
from django.db import transaction
from django.test import Client
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.archive.export import export_game
from gamemaster.archive.tables import unpack
from gamemaster.errors import NotDone
from gamemaster.games import acts, gm, links, log, publish, seats, sheets
from gamemaster.games.advance import waiting_for
from gamemaster.games.models import Game, Player
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.by_link import holds, opened, present, seated, secret_of
from tests.gamemaster.forum.games import at
from tests.gamemaster.play.test_battle_pages import WAR, Tab
from tests.gamemaster.table import (
    BORDER_WAR,
    PASSWORD,
    at_deadline,
    border_war,
    client_of,
    lobby,
    resolve,
    sweep,
    user,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def seat():
    return seated(border_war(), "france")


def save(client, game, text):
    form = {"text": text, "opening": game.current_phase().opening, "revision": 0, "ready": ""}
    return client.post(at(game, "play:save"), form)


def sentences(game):
    return [log.sentence(entry) for entry in game.log.all()]


def stored():
    return repr([list(model._base_manager.values()) for model in apps.get_models()])


def token_in(page):
    return re.search(r'name="form_token" value="(.+?)"', page.text)[1]


def test_a_reserved_nation_is_not_free_and_a_name_may_be_an_accounts_or_play_twice():
    game, other = lobby(), lobby()
    first, second = seated(game, "france", " gm\u200b "), seated(other, "france", "gm")
    assert (first.name, second.name) == ("gm", "gm") and len({first.user, second.user, game.gm}) == 3
    assert seated(game, "france", "GM") == first
    with pytest.raises(NotDone, match="not free"):
        seats.join(game, user("stranger"), "france")
    with pytest.raises(NotDone, match="already has a seat"):
        seated(game, "germany", "gm")


def test_looking_at_a_link_changes_nothing(seat):
    before, client = stored(), Client()
    assert client.get(links.address(seat.game, secret_of(seat))).status_code == 200
    page = present(client, seat, secret_of(seat), step="")
    assert "This seat is kept for Иван Грозни." in page.text and "no-store" in page["Cache-Control"]
    assert stored() == before and not holds(client, seat)


def test_a_used_link_is_stored_nowhere_and_each_new_browser_is_shown(seat):
    game, secret, client = seat.game, secret_of(seat), Client()
    assert secret in client_of("gm").get(at(game, "desk:links")).text
    form = {
        "seat_password": secret,
        "step": "open",
        "form_token": token_in(client.get(at(game, "play:link"))),
    }
    for _click in range(2):
        client.post(at(game, "play:link"), form)
    opened(seat, secret, client)
    assert (
        secret not in stored() + repr(dict(client.session)) + client_of("gm").get(at(game, "desk:links")).text
    )
    players = client_of(None).get(at(game, "play:players")).text
    assert "Link first opened" in players and "Browsers:" not in players
    with time_machine.travel(timezone.now() + timedelta(days=40)):
        assert holds(client, seat) and holds(opened(seat, secret), seat)
    assert "Browsers: 2" in client_of(None).get(at(game, "play:players")).text
    assert sentences(game)[-2:] == [
        "The link of Иван Грозни (France) was opened for the first time.",
        "The link of Иван Грозни (France) was opened in another browser.",
    ]


def test_a_link_is_read_from_its_whole_message_and_a_cut_one_is_explained(seat):
    message = links.ready_message(seat)
    assert "not whole" in present(Client(), seat, secret_of(seat)[:-1]).text
    assert "opens no seat" in present(Client(), seat, secret_of(seated(lobby(), "france"))).text
    assert holds(opened(seat, message.upper()), seat)


@pytest.mark.parametrize("end", ["replace", "remove", "renew"])
def test_a_replaced_link_or_holder_loses_every_browser(seat, end):
    game, secret = seat.game, secret_of(seat)
    old, own = opened(seat), opened(seat, secret)
    if end == "replace":
        client_of("gm").post(at(game, "desk:replace_link"), {"seat": seat.pk})
        assert holds(opened(seat), seat)
    elif end == "remove":
        seats.remove(game, game.gm, seat)
    else:
        page = own.post(at(game, "play:change_my_seat"), {"renew": ""}, follow=True)
        new = re.search(r"#([0-9a-f]{32})", page.text)[1]
        assert new not in stored() + repr(dict(own.session)) and holds(opened(seat, new), seat)
    assert (holds(old, seat), holds(own, seat)) == (False, end == "renew")
    assert "opens no seat" in present(Client(), seat, secret).text


def test_one_browser_holds_several_games_and_stays_signed_in(seat):
    other, client = seated(lobby(), "germany"), client_of("member")
    assert "Add it to the account member" in present(client, seat, secret_of(seat), step="").text
    opened(other, client=opened(seat, client=client))
    assert holds(client, seat) and holds(client, other)
    home = client.get("/").context
    assert home["user"] == user("member") and {role.player for role, _ in home["mine"]} == {seat, other}
    client.post(at(other.game, "play:join"), {"faction": "france"})
    assert list(other.game.holders()) == [other]
    client.post(at(other.game, "play:change_my_seat"), {"forget": ""})
    assert holds(client, seat) and not holds(client, other)


@pytest.mark.parametrize("name", ["gm", "germany"])
def test_whoever_has_a_part_in_the_game_does_not_use_a_link_up(seat, name):
    client = client_of(name)
    assert "the link was not used" in present(client, seat, secret_of(seat)).text
    assert secret_of(seat) and not holds(client, seat)


@pytest.mark.parametrize("name", ["germany", "france"])
def test_a_rival_or_a_former_holder_cannot_claim(seat, name):
    present(client_of(name), seat, secret_of(seat), step="claim")
    assert not Player.objects.get(pk=seat.pk).user.has_account


def test_claiming_after_signing_in_keeps_the_sheet_letters_and_posts(seat):
    game, secret, client = seat.game, secret_of(seat), opened(seat)
    save(client, game, "buy 10 ammo")
    client.post(at(game, "new_letter"), {"to": ["germany"], "subject": "A plan", "text": "zzplan"})
    account = user("ivan")
    client.post("/accounts/login/", {"login": "ivan", "password": PASSWORD})
    client.post(at(game, "play:change_my_seat"), {"step": "claim"})
    letter, elsewhere = game.threads.get(subject="A plan"), client_of("ivan")
    assert holds(elsewhere, seat) and "zzplan" in elsewhere.get(letter.get_absolute_url()).text
    assert letter.posts.get().author == sheets.latest(game.current_phase(), "france").entered_by == account
    assert sentences(game)[-1] == "The seat of Иван Грозни (France) now belongs to the account ivan."
    assert "opens no seat" in present(Client(), seat, secret).text


def test_a_letter_written_after_the_session_ended_waits_for_the_link(seat):
    game, secret, client = seat.game, secret_of(seat), opened(seat)
    form = {"to": ["germany"], "subject": "Late", "text": "zzlate"}
    form["form_token"] = token_in(client.get(at(game, "new_letter")))
    client.logout()
    asked = client.post(at(game, "new_letter"), form, follow=True)
    assert "Open your link again" in asked.text and "zzlate" not in asked.text
    back = client.post(asked.redirect_chain[-1][0], {"seat_password": secret, "step": "open"}, follow=True)
    assert "zzlate" in back.text


def test_a_holder_is_awaited_and_dismissed_and_a_rollback_gives_the_link_back():
    game = lobby(case=BORDER_WAR, missed_limit=1)
    absent, other = seated(game, "france"), seated(game, "germany", "Fritz")
    client, rival = opened(absent), opened(other)
    gm.start(game, game.gm)
    save(rival, sweep(game), "buy 10 ammo")
    assert list(waiting_for(game.current_phase())) == ["france"]
    with at_deadline(game):
        sweep(game)
        assert publish.missed_in_a_row(absent) == 1 and not holds(client, absent)
        assert "Fritz" in client_of(None).get(at(game, "reports:faction", "germany")).text
        gm.roll_back(game, game.gm, 1, "too strict")
        assert holds(client, absent)


def test_lord_of_the_worlds_sheets_and_battles_are_played_by_link():
    game = lobby("lotw", WAR, early=False)
    julii, gaul = opened(seated(game, "julii")), opened(seated(game, "gaul", "Vercingetorix"))
    gm.start(game, game.gm)
    save(julii, sweep(game), "from 1 to 2 15000 attack")
    resolve(game)
    for client, form, typed in (
        (julii, "report", {"winners": ["julii"], "survivors_julii": 8000}),
        (gaul, "confirm", {}),
    ):
        assert not acts.pending(game.current_phase()).matters[0].settled
        tab = Tab(None, game)
        tab.client, tab.text = client, client.get(tab.address).text
        tab.press(form, **typed)
    assert acts.pending(game.current_phase()).matters[0].settled


def test_a_moved_game_keeps_its_links_and_a_public_export_has_none(tmp_path):
    file, public = tmp_path / "game.gz", tmp_path / "public.gz"
    with transaction.atomic():
        game = border_war()
        seat = seated(game, "france", "gm")
        secret = secret_of(seat)
        User.objects.filter(pk=seat.user_id).update(seat_email="gm@example.org")
        file.write_bytes(export_game(resolve(game)))
        gm.end(game, game.gm, [], "enough")
        public.write_bytes(export_game(game, public=True))
        transaction.set_rollback(True)
    assert secret not in repr(unpack(file))
    assert not re.search(f"{secret}|{seat.user.link.digest}|example.org", repr(unpack(public)))
    call_command("import_game", file)
    call_command("verify_game", file)
    moved = Game.objects.get().holders().get(faction="france")
    assert (moved.name, moved.user.mail_address) == ("gm", "gm@example.org") and moved.user != moved.game.gm
    assert holds(opened(moved, secret), moved)


def test_the_api_seats_a_name_and_reads_replaces_and_claims_its_link():
    game = lobby()
    host = Caller("gm", game)
    host.fails(400, "PUT", "seats/france/", user="gm", forum_name="Ivan")
    holder = host("PUT", "seats/france/", forum_name="Old Ivan")["holder"]
    assert (holder["user"], holder["link"]["browsers"]) == ("Old Ivan", 0)
    old = host("GET", "seats/france/link/")
    assert old["address"] in old["message"]
    opened(game.holders().get(), old["address"])
    assert host("GET", "seats/france/link/") == {"address": None, "message": None}
    host("POST", "seats/france/link/")
    Caller("ivan", game).fails(409, "POST", "claim/", link=old["address"])
    Caller("ivan", game)("POST", "claim/", link=host("GET", "seats/france/link/")["address"])
    assert game.holders().get().user == user("ivan")


def test_a_forum_name_stands_in_by_a_link_that_works_in_that_turn_alone(seat):
    game, form = seat.game, {"form": "substitute", "substitute-faction": "france", "substitute-turn": 2}

    def name(forum_name):
        sent = form | {"substitute-forum_name": forum_name}
        return client_of("gm").post(at(game, "desk:seats"), sent, follow=True).text

    assert "Give a user name or a forum name." in name("")
    assert "cannot be someone who plays" in name(seat.name)
    assert "Maria, you stand in for France in turn 2" in name("Maria")
    name("maria")
    stand_in = game.players.get(substitute_turn=2)
    secret = secret_of(stand_in)
    assert "opens its seat in turn 2" in present(Client(), stand_in, secret).text
    resolve(game)
    browser = opened(stand_in)
    save(browser, game, "buy 5 ammo")
    assert sheets.latest(game.current_phase(), "france").entered_by == stand_in.user
    resolve(game)
    assert browser.get(at(game, "play:players")).context["role"].user is None
    assert "opens no seat" in present(Client(), stand_in, secret).text


def test_a_seats_calendar_has_its_deadline_and_ends_with_its_link(seat):
    feed = opened(seat).get(at(seat.game, "play:my_seat")).context["feed"]
    assert "Deadline in Test game" in Client().get(feed).text
    links.replace(seat.game, seat.game.gm, links.held_by_link().get(pk=seat.pk))
    assert Client().get(feed).status_code == 404
