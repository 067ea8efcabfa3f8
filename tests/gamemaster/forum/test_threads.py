import pytest

from gamemaster.forum import posts, threads
from gamemaster.forum.models import Post
from gamemaster.forum.posts import Draft
from gamemaster.games import gm, log
from tests.gamemaster.forum.games import MARKER, at, battle, text_of, three_nations
from tests.gamemaster.table import client_of, lobby, resolve, started, user


def say(game, name, slug, text="Hello", **data):
    return client_of(name).post(at(game, "thread", slug), {"text": text, **data})


def fill(game, count):
    for number in range(1, count + 1):
        posts.reply(threads.standing(game, "agora"), Draft(user("france"), f"word-{number}-"))


def test_a_lobby_has_its_three_threads_before_anyone_writes(db):
    game = lobby()
    index = text_of(None, at(game, "threads"))
    for slug in ("announcements", "proposals", "agora"):
        assert at(game, "thread", slug) in index
        assert "No messages yet" in text_of("gm", at(game, "thread", slug))
    assert not game.threads.exists()


def test_a_post_is_shown_to_all_with_its_author_and_seat(game):
    response = say(game, "france", "agora", "[b]Peace[/b]", markup="bbcode")
    assert response.url == at(game, "thread", "agora") + "?page=1#post-1"
    page = text_of(None, response.url)
    assert "<strong>Peace</strong>" in page
    assert "France</span></strong>" in page


def test_a_guest_cannot_post_but_keeps_the_text(game):
    response = say(game, None, "agora", MARKER)
    assert (response.status_code, Post.objects.count()) == (400, 0)
    assert MARKER in response.text


def test_only_the_gm_announces(game):
    assert "Only the GM writes here." in say(game, "france", "announcements").text
    say(game, "gm", "announcements")
    assert [(post.author.username, post.by_gm) for post in Post.objects.all()] == [("gm", True)]


def test_a_post_past_the_limit_is_refused_and_stays_in_the_form(game):
    response = say(game, "france", "agora", "я" * 20_001)
    assert response.status_code == 400
    assert "20,000" in response.text
    assert "я" * 20_001 in response.text
    assert not Post.objects.exists()


def test_a_windows_line_end_counts_as_one_character(game):
    say(game, "france", "agora", "a\r\n" * 9_999 + "ab")
    assert len(Post.objects.get().text) == 20_000


@pytest.mark.parametrize("data", [{"text": " \r\n"}, {"text": "a\0b"}, {"text": "a", "markup": "html"}])
def test_a_bad_post_is_refused(game, data):
    assert say(game, "france", "agora", **data).status_code == 400


def test_a_preview_saves_nothing(game):
    assert "<em>soon</em>" in say(game, "france", "agora", "*soon*", preview="").text
    assert not game.threads.exists()


def test_a_topic_is_listed_and_its_subject_stays_text(game):
    client_of("visitor").post(at(game, "new_topic"), {"subject": "<b>Maps</b>", "text": "Which?"})
    assert "&lt;b&gt;Maps&lt;/b&gt;" in text_of(None, at(game, "threads"))


@pytest.mark.parametrize("slug", ["letter", "topic", "report-1", "report-²", "battle-1-x", "a\0b"])
def test_a_thread_about_nothing_is_not_found(game, slug):
    assert say(game, "france", slug).status_code == 404


def test_a_quote_is_in_the_markup_of_the_reply(game):
    say(game, "france", "agora", "**Peace**")
    address = at(game, "thread", "agora") + "?quote=1"
    assert "&gt; **france:**\n&gt; \n&gt; **Peace**" in text_of("italy", address)
    assert "[quote=&quot;france&quot;]Peace[/quote]" in text_of("italy", address + "&markup=bbcode")


def test_a_thread_opens_at_the_first_unread_page(game):
    fill(game, 23)
    index, agora = at(game, "threads"), at(game, "thread", "agora")
    assert "23 new" in text_of("italy", index)
    first = text_of("italy", agora)
    assert ("word-20-" in first, "word-21-" in first) == (True, False)
    assert "3 new" in text_of("italy", index)
    assert "word-21-" in text_of("italy", agora)
    text_of("italy", agora + "?page=1")
    assert "badge unread" not in text_of("italy", index) + text_of("france", index) + text_of(None, index)


@pytest.mark.parametrize("query", ["page=0", "page=x", "page=99", "quote=x", "quote=" + "9" * 5000])
def test_a_bad_page_or_quote_still_shows_the_thread(game, query):
    fill(game, 1)
    assert "word-1-" in text_of("italy", f"{at(game, 'thread', 'agora')}?{query}")


def test_the_gm_hides_and_restores_a_post_in_the_public_log(game):
    say(game, "france", "agora", MARKER)
    hide, quoting = at(game, "hide", "agora", 1), at(game, "thread", "agora") + "?quote=1"
    assert client_of("italy").post(hide).status_code == 403
    for _ in range(2):
        client_of("gm").post(hide)
    assert MARKER not in text_of("italy", quoting)
    assert MARKER in text_of("gm", quoting)
    client_of("gm").post(hide, {"restore": ""})
    assert MARKER in text_of(None, quoting)
    assert [log.sentence(entry) for entry in game.log.filter(code__startswith="post")] == [
        "gm hid a post by france.",
        "gm restored a post by france.",
    ]


def test_a_locked_thread_takes_only_the_gms_posts(game):
    assert client_of("italy").post(at(game, "lock", "agora")).status_code == 403
    client_of("gm").post(at(game, "lock", "agora"))
    refused = say(game, "france", "agora", MARKER)
    assert ("has locked" in refused.text, MARKER in refused.text) == (True, True)
    assert say(game, "gm", "agora").status_code == 302
    client_of("gm").post(at(game, "lock", "agora"), {"unlock": ""})
    assert say(game, "france", "agora").status_code == 302
    assert [log.sentence(entry) for entry in game.log.filter(code__startswith="thread")] == [
        "gm locked the thread “The Agora”.",
        "gm unlocked the thread “The Agora”.",
    ]


def test_one_games_thread_is_not_anothers(game):
    say(game, "france", "agora", MARKER)
    assert MARKER not in text_of("france", at(three_nations(), "thread", "agora"))


def test_a_reply_under_a_report_returns_to_the_report(game):
    report = resolve(game).reports.get().get_absolute_url()
    assert at(game, "thread", "report-1") in text_of("france", report)
    assert say(game, "france", "report-1", MARKER, next=report).url == f"{report}#post-1"
    assert MARKER in text_of(None, report)


def test_a_reply_never_leads_off_the_site(game):
    assert say(game, "france", "agora", next="//elsewhere.example/").url.startswith("/games/")


def test_a_battle_has_a_thread_in_which_an_officers_view_is_marked(db):
    game, matter = battle()
    game.officers.add(user("judge"))
    turn = game.current_phase().turn
    say(game, "carthage", f"battle-{turn}-{matter.id}", "At eight?")
    say(game, "judge", f"battle-{turn}-{matter.id}", "Play it again.")
    say(game, "judge", "agora")
    assert [post.by_officer for post in Post.objects.order_by("pk")] == [False, True, False]
    page = text_of(None, at(game, "play:matter_of_turn", turn, matter.id))
    assert ("At eight?" in page, page.count("Officer&#x27;s view") + page.count("Officer's view")) == (
        True,
        1,
    )


def test_a_battles_thread_outlives_a_rollback(db):
    game, matter = battle()
    turn = game.current_phase().turn
    thread = say(game, "carthage", f"battle-{turn}-{matter.id}", MARKER).url
    gm.roll_back(game, game.gm, 1, "A slip")
    assert "Go to the battle" not in text_of(None, thread)
    resolve(game)
    assert MARKER in text_of(None, at(game, "play:matter_of_turn", turn, matter.id))


def test_an_onlooker_writes_30_posts_an_hour_and_keeps_the_next(game):
    for number in range(30):
        posts.reply(threads.standing(game, "agora"), Draft(user("onlooker"), str(number)))
    response = say(game, "onlooker", "agora", MARKER)
    assert (Post.objects.count(), MARKER in response.text) == (30, True)


def test_a_topic_whose_first_post_is_hidden_is_listed_only_for_the_gm(game):
    posts.set_hidden(posts.start_topic(game, MARKER, Draft(user("france"), "rude")), game.gm, True)
    assert [MARKER in text_of(name, at(game, "threads")) for name in ("germany", "gm")] == [False, True]


def test_a_reports_thread_says_round_where_its_game_does(db):
    game = resolve(resolve(started("red", "blue", ruleset="imperator")))
    assert threads.of_report(game.reports.get(number=2)).title == "Report 2: round 1"
