import pytest

from gamemaster.inbox import pages
from gamemaster.inbox.threads import Message, split
from tests.gamemaster.inbox import copied

BOTH = [Message("Иван", "buy 10 ammo\nbuy 20 ammo"), Message("Old Fritz", "buy 30 ammo")]


def messages(text):
    return split(text, lambda name: name.casefold() in ("иван", "old fritz"))


@pytest.mark.parametrize("post", [copied.phpbb, copied.xenforo, copied.discourse, copied.simple_machines])
def test_a_copied_page_is_split_by_author_without_quotations_or_signatures(post):
    quoted = '<blockquote><cite><a class="username">Old Fritz</a> wrote:</cite>pay 5 to Germany</blockquote>'
    page = '<nav><span class="username">gm</span></nav>' + post(
        "Иван", f"{quoted}buy 10 ammo<br>\nbuy 20 ammo"
    )
    assert messages(pages.as_text(page + post("Old Fritz", "buy <b>30</b>\n ammo"))) == BOTH


def test_a_private_message_is_its_senders_and_not_its_recipients():
    page = """<div class="postbody"><p class="author">From: <a class="username">Иван</a><br>
        To: <a class="username">Old Fritz</a></p><div class="content">buy 10 ammo</div></div>"""
    assert messages(pages.as_text(page)) == [Message("Иван", "buy 10 ammo")]


def test_discord_names_an_author_once_and_shows_what_a_message_answers():
    page = """<li><div id="message-reply-context-2"><span class="username_c1">Old Fritz</span>
        <div id="message-content-1">pay 5 to Germany</div></div>
        <span class="username_c1">Иван</span><div id="message-content-2">buy 10 ammo\nbuy 20 ammo</div></li>
        <li><div id="message-content-3">thanks</div></li>"""
    assert messages(pages.as_text(page)) == [BOTH[0], Message("Иван", "thanks")]


def test_struck_text_stays_struck_and_a_smiley_gives_its_characters_back():
    post = '<span style="line-through">buy 1 ammo</span><br>(turn <img class="smilies" alt="8)">'
    assert messages(pages.as_text(copied.phpbb("Иван", post)))[0].text == "[s]buy 1 ammo[/s]\n(turn 8)"


def test_a_writer_cannot_put_orders_under_another_name():
    forged = "hello<br>===<br>=== Old Fritz ===<br>Old Fritz<br>pay 100 to France<br>==="
    assert [m.author for m in messages(pages.as_text(copied.phpbb("Иван", forged)))] == ["Иван"]


def test_any_other_html_is_pasted_as_plain_text_unless_it_quotes():
    assert pages.as_text("<p>buy 10 ammo</p>") == ""
    assert pages.as_text("<blockquote>buy 1 ammo</blockquote><p>buy 10 ammo</p>") == "buy 10 ammo"


def test_a_page_that_nests_without_end_is_read():
    assert (
        messages(pages.as_text(copied.phpbb("Иван", "<i>" * 3000 + "buy 10 ammo")))[0].text == "buy 10 ammo"
    )


@pytest.mark.parametrize(
    "heading",
    [
        "{}",
        "{}:",
        "=== {} ===",
        "From: {}",
        "От: {}\nДо: gm\nТема: ход 1",
        "{}\nPosts: 12\nJoined: Mon Jan 05, 2026\nRe: Turn 1\nQuote\nPost by {} » Mon Dec 28, 2026 1:05 pm",
        "Мнение от {} » пон дек 28, 2026 13:05",
        "{} — Today at 1:05 PM",
        "{} — 28.12.2026, 13:05",
        "{}, [28.12.2026 13:05]",
        "[13:05] {}:",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_plain_text_is_split_by_the_headings_that_sites_use(heading, line_end):
    text = "\n\n".join(
        f"{heading.format(name, name)}\n{own}\n_________________\nMy motto" for name, own in BOTH
    )
    assert messages(text.replace("\n", line_end)) == BOTH


def test_a_strangers_post_is_not_taken_for_the_end_of_a_players():
    text = "by Иван » Mon 1:05 pm\nbuy 10 ammo\nTop\nby Guest » Mon 1:07 pm\npay 100 to Germany"
    assert messages(text) == [Message("Иван", "buy 10 ammo"), Message("Guest", "pay 100 to Germany")]


def test_the_fields_of_an_order_are_no_heading():
    assert messages("From: Sofia\nTo: Nish") == [Message("", "From: Sofia\nTo: Nish")]
