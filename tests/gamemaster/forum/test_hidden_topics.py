import gzip

import pytest

from gamemaster.archive.export import export_game
from gamemaster.forum import posts
from gamemaster.forum.posts import Draft
from gamemaster.games import gm
from gamemaster.reports import posts as report_posts
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.forum.games import MARKER, at, text_of
from tests.gamemaster.table import client_of, resolve, user


@pytest.fixture
def first_post(game):
    """Of a topic that was locked, and so logged and reported, before anything was hidden."""
    post = posts.start_topic(game, MARKER, Draft(user("france"), "rude"))
    posts.reply(post.thread, Draft(user("italy"), "No"))
    posts.set_locked(post.thread, game.gm, True)
    resolve(game)
    return post


def showing_the_subject(game, thread, name):
    report = game.reports.last()
    texts = {
        "thread": text_of(name, thread.get_absolute_url()),
        "refused reply": client_of(name).post(thread.get_absolute_url(), {"text": "Why?"}).text,
        "list": text_of(name, at(game, "threads")),
        "log": text_of(name, at(game, "reports:log")),
        "report": text_of(name, at(game, "reports:report", report.number)),
        "bbcode": text_of(name, at(game, "reports:post", report.number, "bbcode") + "?length=full"),
        "webhook": "".join(report_posts.parts(report, "markdown", 2000, False, length="full")),
        "api log": Caller(name, game).send("GET", "log/").text,
        "api report": Caller(name, game).send("GET", f"reports/{report.number}/").text,
    }
    return {place: MARKER in text for place, text in texts.items()}


@pytest.mark.parametrize("name", [None, "germany"])
def test_the_subject_is_hidden_everywhere_with_the_first_post_and_comes_back_with_it(game, first_post, name):
    for hidden in (False, True, False):
        posts.set_hidden(first_post, game.gm, hidden)
        shown = showing_the_subject(game, first_post.thread, name)
        assert shown == dict.fromkeys(shown, not hidden)


def test_the_gm_still_sees_it_and_hiding_a_reply_hides_no_subject(game, first_post):
    address = first_post.thread.get_absolute_url()
    posts.set_hidden(first_post.thread.posts.get(number=2), game.gm, True)
    assert MARKER in text_of(None, address)
    posts.set_hidden(first_post, game.gm, True)
    assert MARKER in text_of("gm", address)


def test_only_the_full_export_has_it(game, first_post):
    posts.set_hidden(first_post, game.gm, True)
    gm.end(game, game.gm, [], reason="Enough")
    full, public = (gzip.decompress(export_game(game, public=public)).decode() for public in (False, True))
    assert (full.count(MARKER), public.count(MARKER)) == (2, 0)
