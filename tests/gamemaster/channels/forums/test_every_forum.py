import pytest

from gamemaster.accounts.models import SeatLink
from gamemaster.channels import connections
from gamemaster.notify.models import Fault, Outbox
from tests.gamemaster.channels.forums.playing import catch_up, code_from_gm, connect, news, reply, say
from tests.gamemaster.channels.forums.stand_in import BOT, FRITZ, IVAN, KEY, MARIA
from tests.gamemaster.channels.pigeon import ATTACK, read, settle, sheet
from tests.gamemaster.reports.test_secrets import MARKERS, markers_in
from tests.gamemaster.table import resolve


def played(game):
    return [line for line in sheet(game).text.splitlines() if line]


def next_turn(game, forum):
    forum.wait(1)
    return catch_up(settle(resolve(game)), forum)


def test_a_player_who_never_opens_the_site_plays_a_turn(game, forum):
    assert "is saved, with 1 order" in reply(game, forum, IVAN, f"{ATTACK}\nready")
    assert (played(game), sheet(game).ready) == ([ATTACK], True)
    assert "The public report" in news(game, forum, IVAN, lambda: next_turn(game, forum))
    assert "France takes Mainz" in "".join(forum.posts)
    assert "Turn 2" in reply(game, forum, IVAN, "buy 5 ammo")
    assert all(link.secret for link in SeatLink.objects.all())  # none has been used


def test_a_quotation_gives_no_order_and_no_keyword(game, forum):
    assert "with 1 order." in reply(
        game, forum, IVAN, f"buy 5 ammo\n[s]{ATTACK}[/s]", quoting=f"{ATTACK}\nready"
    )
    assert "Nothing was saved" in reply(game, forum, IVAN, "thank you", quoting=ATTACK)
    assert not sheet(game).ready
    next_turn(game, forum)
    assert "takes Mainz" not in "".join(forum.posts)


def test_a_reply_to_an_earlier_turn_is_refused_and_the_refusal_can_be_answered(game, forum):
    next_turn(game, forum)
    assert "You answered a message about “Turn 1" in reply(game, forum, IVAN, ATTACK, back=2)
    assert sheet(game) is None
    reply(game, forum, IVAN, ATTACK)
    assert played(game) == [ATTACK]


def test_a_seat_follows_the_user_id_and_not_the_name(game, forum):
    forum.names |= {IVAN: "Tsar", MARIA: "Ivan"}
    assert "tied to no seat" in say(game, forum, MARIA, ATTACK)
    assert sheet(game) is None
    assert "The public report" in news(game, forum, IVAN, lambda: next_turn(game, forum))
    assert len(forum.told(MARIA)) == 1
    assert "is saved" in reply(game, forum, IVAN, ATTACK)


def test_a_message_that_others_can_read_is_no_sheet_and_is_answered_in_private(game, forum):
    assert "Somebody else can read" in say(game, forum, IVAN, ATTACK, also=[FRITZ])
    assert (sheet(game), forum.told(FRITZ)) == (None, [])


def test_no_secret_reaches_the_topic_another_player_or_a_stranger(game, forum):
    say(game, forum, FRITZ, code_from_gm(game, forum.kind, "germany"))
    reply(game, forum, IVAN, f"{ATTACK}\ntrain land 3\nxyzzy 1")
    assert markers_in(news(game, forum, IVAN, lambda: next_turn(game, forum))) == list(MARKERS[:3])
    assert "plugh" in reply(game, forum, IVAN, "buy 1 ammo\nplugh 1")
    for text in ("status", "report"):
        say(game, forum, IVAN, text, also=[FRITZ, MARIA])
        assert say(game, forum, FRITZ, text)
        say(game, forum, MARIA, text)
    assert forum.posts
    assert markers_in("".join([*forum.posts, *forum.told(FRITZ), *forum.told(MARIA)])) == []


def test_messages_are_taken_once_and_in_order_over_several_pages(game, forum):
    for _number in range(35):
        forum.write(MARIA, "hello there")
    for text in ("buy 1 ammo", "buy 2 ammo", "ready"):
        forum.wait(2)
        forum.write(IVAN, text)
    for _reading in range(3):
        forum.wait(61)
        catch_up(game, forum)
    assert (played(game), sheet(game).ready) == (["buy 2 ammo"], True)
    assert (len(forum.told(IVAN)), game.connections.get().taken.count()) == (4, 39)


def test_a_message_counts_by_the_forums_clock(game, forum):
    forum.wait((game.current_phase().deadline - game.current_phase().opened_at).total_seconds() - 600)
    forum.reply(IVAN, ATTACK)
    forum.wait(700)
    forum.reply(IVAN, "buy 5 ammo")
    catch_up(settle(game), forum)
    assert "France takes Mainz" in "".join(forum.posts)


def test_a_refused_key_is_tried_once(game, forum):
    forum.key, forum.sessions = "changed", {}
    catch_up(game, forum)
    asked, connection = len(forum.requests), game.connections.get()
    assert (connection.off, connection.fault) == (True, Fault.DENIED)
    next_turn(game, forum)
    assert len(forum.requests) == asked
    assert "The connection works" in connect(game, forum, password="changed")
    assert "is saved" in say(game, forum, IVAN, ATTACK)


def test_a_forum_that_is_down_for_a_while_loses_nothing(game, forum):
    forum.write(IVAN, ATTACK)
    forum.down = True
    read(game)
    assert game.connections.values_list("off", "fault").get() == (False, Fault.UNREACHABLE)
    forum.down = False
    assert "is saved" in news(game, forum, IVAN)
    forum.down = True
    next_turn(game, forum)
    forum.down = False
    forum.wait(300)
    catch_up(game, forum)
    assert "".join(forum.posts).count("Read the report on the site") == 1


@pytest.mark.parametrize(
    ("what", "state"), [("moderated", "held"), ("closed", "failed"), ("deleted", "failed")]
)
def test_a_report_that_does_not_appear_is_told_to_the_gm_and_orders_go_on(
    game, forum, mailoutbox, what, state
):
    setattr(forum, what, True)
    next_turn(game, forum)
    assert (forum.posts, bool(forum.held)) == ([], what == "moderated")
    assert Outbox.objects.exclude(webhook=None).get().state == state
    assert [mail for mail in mailoutbox if mail.to == ["gm@example.org"] and "127.0.0.1" in mail.body]
    assert "is saved" in reply(game, forum, IVAN, ATTACK)


def test_setting_up_names_each_mistake_and_posts_nothing(war, forum):
    assert "This is not the address of a" in connect(war, forum, url=forum.address)
    assert "no longer exists" in connect(war, forum, url=forum.address + forum.topic_path.replace("7", "8"))
    page = connect(war, forum, password=f"{KEY}2")
    assert ("does not accept the key. The service says:" in page, KEY in page) == (True, False)
    assert "does not accept the key" in connect(war, forum, account="Maria")
    forum.closed = True
    assert "The topic is closed" in connect(war, forum)
    assert not war.connections.exists()
    forum.closed = False
    assert KEY not in connect(war, forum)
    assert connections.test(war.connections.get()).fault is None
    assert (forum.posts, [forum.told(member) for member in forum.names if member != BOT]) == (
        [],
        [[], [], []],
    )
