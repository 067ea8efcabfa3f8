"""The home page: the same few queries for any number of games, in pages."""

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamemaster.forum import letters, posts
from gamemaster.games import acts, seats
from gamemaster.play import home
from rules import registry
from rules.core.words import LANGUAGES
from tests.gamemaster.table import border_war, client_of, lobby, resolve, send, started, user

pytestmark = pytest.mark.django_db

BATTLE = """
ruleset: lotw
factions:
  julii: {provinces: [5]}
  gaul: {provinces: [4]}
"""


def busy_games():
    """One of each kind that has something for France's player, and for the GM."""
    war = border_war()
    send(war, "france", "buy 10 ammo")
    letters.send(war, ["france"], "Peace?", posts.Draft(user("germany"), "Please"))
    treaty = war.treaties.create(kind="peace", proposer="germany", turn=1)
    treaty.signatories.create(faction="france")
    treaty.signatories.create(faction="germany", signed=True)
    battle = started("julii", "gaul", ruleset="lotw", case=BATTLE)
    seats.give(battle, battle.gm, "gaul", user("france"))
    assert acts.pending(resolve(battle, julii="from 5 to 4 3000 attack").current_phase()).matters
    waiting = lobby(joining="application")
    seats.join(waiting, user("germany"), "germany")
    seats.give(waiting, waiting.gm, "france", user("france"))


def visit(name, query=""):
    client = client_of(name)
    with CaptureQueriesContext(connection) as queries:
        page = client.get(f"/{query}")
    return page, len(queries)


def labels(page):
    return {task.label for card in page.context["mine"] for task in card.tasks}


def test_3_games_and_30_take_the_same_few_queries():
    busy_games()
    few = {name: visit(name) for name in ("france", "gm")}
    assert labels(few["france"][0]) == {
        "Saved, but not ready",
        "Unread letter: Peace?",
        "To sign: Peace treaty, proposed by Germany",
        "A battle waits for you",
    }
    assert labels(few["gm"][0]) == {"Start the game", "Answer an application"}
    for _ in range(9):
        busy_games()
    for name, (_page, queries) in few.items():
        page, more = visit(name)
        assert page.context["mine"].paginator.count == 30
        assert more == queries <= 14


def test_my_games_are_paged_with_those_that_wait_first(monkeypatch):
    monkeypatch.setattr(home, "MINE_A_PAGE", 1)
    idle, due = border_war(), border_war()
    send(idle, "france", "buy 10 ammo", ready=True)
    pages = [visit("france", f"?mine={number}")[0] for number in (1, 2)]
    assert [[card.role.game for card in page.context["mine"]] for page in pages] == [[due], [idle]]
    assert 'href="?mine=2"' in pages[0].text


def test_a_letter_that_was_read_waits_no_more():
    game = border_war()
    post = letters.send(game, ["france"], "Peace?", posts.Draft(user("germany"), "Please"))
    assert "Unread letter: Peace?" not in labels(visit("germany")[0]) | labels(visit("gm")[0])
    client_of("france").get(post.thread.get_absolute_url())
    assert labels(visit("france")[0]) == {"Give your orders"}


def test_every_game_is_shown_with_its_map():
    page = visit(None)[0].text
    for id_ in registry.IDS:
        assert f"covers/{id_}-en.webp" in page
        assert all(finders.find(f"covers/{id_}-{language}.webp") for language in LANGUAGES)
