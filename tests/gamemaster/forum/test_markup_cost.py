"""A text is rendered once, and no text costs more than a fixed number of steps."""

import pytest
from django.utils import timezone, translation

from gamemaster.forum import markup, posts, threads
from gamemaster.forum.markup import plain, render
from gamemaster.games import outages
from tests.gamemaster.table import border_war, client_of, resolve, user

LONGEST = 20_000


def longest(piece):
    return (piece * LONGEST)[:LONGEST]


@pytest.mark.parametrize(
    ("written_in", "text"),
    [
        *(("markdown", longest(piece)) for piece in ("![", "[", "*a_", "- - - - a\n", "[![a](b)")),
        ("markdown", "> " * 17 + "a\n" + "b\n" * 5000),
        ("bbcode", longest("[b]")),
    ],
    ids=range(7),
)
def test_a_text_that_is_too_intricate_is_shown_as_it_was_typed(written_in, text):
    typed = f"<i>**mark**[b]\n\n{text}".strip()
    html = render(typed, written_in)
    assert html.startswith("<p>&lt;i&gt;**mark**[b]<br>")
    assert plain(typed, written_in).split() == typed.split()


@pytest.mark.parametrize(
    "piece",
    ["A **bold** [link](https://example.org/c) and more words here.\n\n", "**a** from 5 to 4 3000 attack\n"],
)
def test_the_longest_honest_post_keeps_its_markup(piece):
    times = LONGEST // len(piece)
    assert render(piece * times).count("<strong>") == times


def test_a_thread_is_rendered_once_for_all_readers(db, monkeypatch):
    game = resolve(border_war())
    for number in range(3):
        posts.reply(
            threads.of_report(game.reports.get()), posts.Draft(user("france"), f"{number} **hurrah**")
        )
    markup.rendered.clear()
    rendered, real = [], markup._render
    monkeypatch.setattr(markup, "_render", lambda *given: rendered.append(given) or real(*given))
    for reader in ("france", "germany", "gm"):
        assert client_of(reader).get(game.reports.get().get_absolute_url()).text.count("<strong>hurrah") == 3
    assert len(rendered) == 3


def test_a_spoiler_is_named_in_each_readers_language():
    english = render("[spoiler]a[/spoiler]", "bbcode")
    with translation.override("ru"):
        assert render("[spoiler]a[/spoiler]", "bbcode") != english


def test_reading_many_posts_pushes_no_rate_limit_or_outage_out_of_the_cache():
    outages.note(began := timezone.now())
    for number in range(400):
        render(f"post {number}")
    assert outages.since() == began
