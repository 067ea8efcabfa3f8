"""The short post: its size, its sections, and who gets it."""

import pytest
from django.urls import reverse
from django.utils import translation

from gamemaster.games import commentary, demo
from gamemaster.games.models import Game
from gamemaster.games.opening import blank_game
from gamemaster.reports import posts
from gamemaster.reports.splitting import size
from rules import registry
from rules.core.words import LANGUAGES
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.reports.reading import HOSTILE, at, get, read, under_way, war
from tests.gamemaster.table import client_of, resolve, started, user

pytestmark = pytest.mark.django_db


def short(report, markup="bbcode"):
    (post,) = posts.parts(report, markup, 10_000, False)
    return post


def test_it_opens_with_the_gms_words_and_tells_the_turn_in_order(game):
    report = game.reports.get()
    commentary.mend(report, game.gm, "A dark week.")
    post = short(report)
    pieces = (
        *("[b]France takes Mainz[/b]", "A dark week.", "France attacks Germany and takes Mainz.", "[img]"),
        *("Mainz: France defeats Germany, losses", "France: + Mainz", "Germany: − Mainz"),
        *("France 3 (+1) · Germany 2 (−1)", "Next: “Turn 2”", posts.address(report) + "]"),
    )
    places = [post.index(piece) for piece in pieces]
    assert places == sorted(places)
    assert "Switzerland" not in post


def test_the_demos_turns_fit_one_post_or_two_discord_messages():
    demo.fresh_logins()
    demo.play_opening(game := blank_game("diplomacy3", gm=user(demo.GM), title="Diplomacy III (demo)"))
    reports = list(game.reports.all())
    assert len(reports) > game.ruleset.demo_turns
    for report in reports:
        for language in LANGUAGES:
            with translation.override(language):
                assert size(short(report)) <= 5000
                messages = posts.parts(report, "discord", 2000, False)
                assert len(messages) <= 2
                assert ".png" in messages[0]


def test_a_quiet_turn_of_ten_players_is_under_a_thousand_characters():
    game = resolve(resolve(started(*registry.get("diplomacy3").recommended[:10])))
    report = game.reports.get(turn=1)
    for language in LANGUAGES:
        with translation.override(language):
            assert size(short(report)) < 1000
    assert "Nobody attacked" not in short(report)
    assert "Unplayed nations" not in "".join(posts.parts(report, "bbcode", 10**6, False, length="full"))


def test_lists_are_cut_to_fit_and_say_so(game, monkeypatch):
    told = posts.copies.story(game.reports.get(), posts.GUEST)
    many = told.but(battles=tuple(f"Battle {number} {'of some length ' * 12}" for number in range(60)))
    monkeypatch.setattr(posts.copies, "story", lambda *_: many)
    messages = posts.parts(game.reports.get(), "discord", 2000, False)
    shown = "".join(messages).count("of some length " * 11)
    assert len(messages) == 2
    assert f"And {60 - shown} more in the full report" in messages[1]


@pytest.mark.parametrize("ruleset", registry.IDS)
def test_every_game_has_one(ruleset):
    game = under_way(ruleset)
    post = short(game.reports.filter(turn__gte=1).first())
    assert size(post) <= 5000
    assert "Standings" in post
    assert game.words.faction(game.players.first().faction) in post


def test_an_older_game_keeps_the_full_post_and_the_address_gives_either(game):
    assert (game.post_length, Game().post_length) == ("short", "full")
    address = at(game, "post", 1, "bbcode")
    assert "The economy" not in read(None, address)
    assert "The economy" in read(None, f"{address}?length=full")
    posts.choose(game, "full", [])
    assert "The economy" in read(None, address)
    assert "The economy" not in read(None, f"{address}?length=short")
    assert client_of(None).get(f"{address}?length=tiny").status_code == 404


def test_the_gm_previews_sections_and_then_saves_them():
    game = war(title=HOSTILE)
    address, choice = (
        reverse("desk:forum_post", args=[game.code]),
        {"length": "short", "sections": ["battles"]},
    )
    assert "Gains and losses</h4>" in get("gm", address).text
    previewed = client_of("gm").post(address, choice | {"preview": ""}).text
    assert "Battles</h4>" in previewed
    assert "Gains and losses</h4>" not in previewed
    assert HOSTILE not in previewed
    assert "Gains and losses" in read(None, at(game, "post", 1, "bbcode"))
    client_of("gm").post(address, choice)
    (post,) = Caller(None, game)("GET", "reports/1/post/bbcode/")["parts"]
    assert "Battles" in post
    assert not any(gone in post for gone in ("Gains and losses", "[img]", "Next:", "attacks Germany"))
    assert Caller("gm", game)("GET", "desk/post/") == choice
