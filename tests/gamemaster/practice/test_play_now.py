"""One click opens a private game at its first turn, which is played on Ready."""

import re
from datetime import timedelta
from types import SimpleNamespace

import pytest
import time_machine
from django.core import mail
from django.core.management import call_command
from django.test import Client
from django.urls import resolve, reverse
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import practice, publish, seats, store
from gamemaster.games.advance import waiting_for
from gamemaster.games.bots import bot_text
from gamemaster.games.models import Game
from gamemaster.notify.models import Outbox
from gamemaster.practice import turns
from rules import registry
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.practice.visits import faction_in, playing, press, ready, table
from tests.gamemaster.table import client_of, position, sweep, user
from tests.gamemaster.test_routes import ROUTES, let_in

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("ruleset", registry.IDS)
def test_a_guest_gets_turn_1_with_a_lesson_and_plays_it_with_no_worker(ruleset, tmp_path):
    client, game = playing(ruleset)
    first, me = game.current_phase(), faction_in(game)
    assert first.turn == 1
    assert me in waiting_for(first)
    assert game.bot_level == "easy"
    assert game.holders().filter(user=None).exists()
    page = table(client, game).text
    assert 'class="lesson"' in page
    assert "No deadline" in page

    move = bot_text(first, me)
    ready(client, game, move if first.awaiting.ending == "ready" else move.splitlines()[0])
    first.refresh_from_db()
    assert first.state == "published"
    call_command("export_game", game.code, tmp_path / "game.gz")
    call_command("verify_game", tmp_path / "game.gz")


def test_the_usual_game_is_diplomacy_and_ready_leads_to_its_report():
    client = Client()
    client.post(reverse("practice:play_now"))
    game = Game.objects.get(ruleset_id="diplomacy3")
    page = ready(client, game, follow=True)
    assert page.context["report"].turn == 1
    assert "Read the result" in page.text
    assert game.current_phase().turn == 2


def test_only_a_post_makes_a_game():
    for method in (Client().get, Client().head):
        assert method(reverse("practice:play_now"), {"ruleset": "imperial"})["Location"] == "/"
    assert press(Client(), "chess").status_code == 404
    assert not Game.objects.exists()
    assert not User.objects.exists()


def test_a_double_click_makes_one_game_though_the_first_answer_and_its_cookie_are_dropped():
    token = re.search(r'name="form_token" value="([^"]+)"', Client().get("/").text)[1]
    clicks = [Client(), Client()]
    for click in clicks:
        click.post(reverse("practice:play_now"), {"ruleset": "imperial", "form_token": token})
    assert table(clicks[1], Game.objects.get()).status_code == 200


@pytest.mark.parametrize("name", [None, "ann"])
def test_a_returning_visitor_finds_their_game_and_nobody_else_does(name):
    client, game = playing(client=client_of(name))
    assert playing(client=client)[1] == game
    assert game.title in client.get("/").text
    for other in (Client(), client_of("bob"), playing()[0]):
        assert game.code not in other.get("/").text
        for page in ("play:table", "play:players", "reports:index", "reports:feed", "desk:case"):
            assert other.get(reverse(page, args=[game.code])).status_code in (302, 403)
        assert other.get(reverse("reports:report", args=[game.code, 1])).status_code in (302, 403)
    assert Client().get("/api/v1/games/").json()["results"] == []
    assert Client().get(f"/api/v1/games/{game.code}/").status_code == 401


def test_no_page_of_the_game_lets_a_stranger_in():
    game, stranger = playing()[1], client_of("bob")
    answers = {
        name: getattr(stranger, method)(reverse(name.lstrip(":"), args=[game.code, *arguments]))
        for name, (method, _admitted, arguments, *_others) in ROUTES.items()
        if arguments is not None
    }
    # These hold nothing of a game: they ask for a link, give one's own form back, or draw the bare map.
    harmless = {"play:link", ":unsent_in_game", "reports:geometry"}
    assert {name for name, answer in answers.items() if let_in(answer)} <= harmless


def test_a_game_waits_for_a_year_and_sends_no_mail():
    client, game = playing("missile_war", client_of("ann"))
    ready(client, game)
    phase = sweep(game).current_phase()
    with time_machine.travel(timezone.now() + timedelta(days=365)):
        assert sweep(game).current_phase() == phase
    assert phase.turn == 2
    assert not Outbox.objects.exists()
    assert not mail.outbox


def test_a_guest_can_do_nothing_that_needs_an_account():
    client, game = playing()
    for page in (
        reverse("play:new_game", args=["lotw"]),
        reverse("accounts:profile"),
        reverse("workshop:new"),
    ):
        assert "/accounts/login/" in client.get(page)["Location"]
    assert client.get(reverse("desk:desk", args=[game.code])).status_code == 403
    closed = (
        "play:my_seat",
        "play:change_my_seat",
        "forum:new_topic",
        "forum:new_letter",
        "press:proclamation",
    )
    for name in closed:
        answer = client.post(reverse(name, args=[game.code]), {"email": "a@example.org"}, follow=True)
        assert "A practice game does not have that." in answer.text
    with pytest.raises(NotDone, match="practice"):
        seats.name_substitute(game, game.unclaimed.guest, faction_in(game), user("bob"), 1)
    assert not mail.outbox


def test_a_defeated_player_is_told_so_and_their_export_is_confirmed(monkeypatch, tmp_path):
    client, game = playing("missile_war")
    fallen = position(game).with_faction(faction_in(game), alive=False)
    monkeypatch.setattr(turns, "store", SimpleNamespace(load_position=lambda _phase: fallen))
    assert "You were defeated" in ready(client, game, follow=True).text
    assert Game.objects.get().status == Game.Status.ENDED
    assert "You were defeated" in table(client, game).text
    (tmp_path / "game.gz").write_bytes(client.get(reverse("desk:export", args=[game.code])).content)
    call_command("verify_game", tmp_path / "game.gz")


@pytest.mark.parametrize("ended", [False, True])
def test_a_guest_is_offered_no_page_that_a_practice_game_lacks(ended):
    client, game = playing()
    if ended:
        publish.end(game, {"winners": []})
    names = ("play:table", "play:players", "reports:index", "reports:rulebook", "forum:treaties")
    pages = [reverse(name, args=[game.code]) for name in names]
    text = "".join(client.get(page).text for page in pages)
    links = set(re.findall(rf'<a [^>]*href="(/games/{game.code}/[^"#?]*)', text))
    assert (reverse("desk:export", args=[game.code]) in links) == ended
    assert [link for link in links if not practice.has_page(resolve(link))] == []
    assert not [words for words in ("The link has not", "Atom feed", "Schedule") if words in text]
    assert client.get(reverse("desk:export", args=[game.code])).status_code == (200 if ended else 404)


def test_lord_of_the_world_never_waits_for_a_bot():
    client, game = playing("lotw")
    assert store.load_position(game.current_phase()).house_rules.battles == "auto"
    for _turn in range(3):
        phase = game.current_phase()
        ready(client, game, bot_text(phase, faction_in(game)))
        after = sweep(game).current_phase()
        assert after != phase
        assert game.outcome or faction_in(game) in waiting_for(after)
        if game.outcome or after.awaiting.ending == "settled":
            break


def test_a_ruleset_with_no_tutorial_teaches_its_first_steps(monkeypatch):
    client, game = playing()
    monkeypatch.setitem(vars(game.ruleset), "tutorial", None)
    assert table(client, game).text.count('class="lesson"') == len(game.ruleset.first_steps)


def test_a_program_starts_reads_and_deletes_a_practice_game():
    ann = Caller("ann")
    made = ann("POST", "practice/", ruleset="imperial")
    assert made["phase"]["waiting_for"] == [made["you"]["faction"]]
    assert ann("POST", "practice/", ruleset="imperial")["code"] == made["code"]
    Caller("bob").fails(403, "GET", f"games/{made['code']}/")
    ann("DELETE", f"games/{made['code']}/practice/")
    assert not Game.objects.exists()


def test_a_program_writes_to_nobody_in_a_practice_game():
    ann = Caller("ann")
    root = f"games/{ann('POST', 'practice/', ruleset='imperial')['code']}/"
    for method, path in (("POST", "letters/"), ("PUT", "press/proclamation/"), ("POST", "proposals/")):
        assert "practice game" in ann.fails(409, method, root + path, text="Hello")["message"]
