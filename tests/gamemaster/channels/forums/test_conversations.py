"""XenForo and Discourse."""

import httpx
import pytest

from gamemaster.channels import registry
from gamemaster.channels.forums.messages import subject_line
from tests.gamemaster.channels.forums.discourse import Discourse
from tests.gamemaster.channels.forums.playing import catch_up, connect, news, reply, say
from tests.gamemaster.channels.forums.stand_in import BOT, FRITZ, IVAN, MARIA
from tests.gamemaster.channels.forums.xenforo import XenForo
from tests.gamemaster.channels.pigeon import ATTACK, read, settle, sheet
from tests.gamemaster.reports.test_secrets import markers_in
from tests.gamemaster.table import resolve


def on(*kinds):
    return pytest.mark.parametrize("forum", kinds, indirect=True)


@pytest.mark.parametrize(
    ("forum", "change"),
    [
        *((kind, lambda its: its.members.append(FRITZ)) for kind in (XenForo, Discourse)),
        *((kind, lambda its: its.members.remove(BOT)) for kind in (XenForo, Discourse)),
        *((kind, lambda its: setattr(its, "closed", True)) for kind in (XenForo, Discourse)),
        (Discourse, lambda its: its.groups.append({"id": 3, "name": "staff"})),
        (Discourse, lambda its: setattr(its, "public", True)),
    ],
    indirect=["forum"],
)
def test_a_conversation_that_is_no_longer_private_or_open_gets_no_receipt(game, forum, change):
    change(forum.started_for(IVAN)[0])
    assert markers_in(say(game, forum, IVAN, f"{ATTACK}\nxyzzy 1")) == ["xyzzy"]
    assert markers_in("".join(forum.told(FRITZ))) == []
    assert [len(its.messages) for its in forum.started_for(IVAN)] == [1, 1]


@on(XenForo, Discourse)
def test_the_end_of_a_long_conversation_is_read_and_an_unchanged_one_is_not_asked_for(game, forum):
    [conversation] = forum.started_for(IVAN)
    for _number in range(45):
        forum.add(conversation, BOT, "An earlier receipt")
    reply(game, forum, IVAN, ATTACK)
    assert (sheet(game).text, forum.started_for(IVAN)) == (ATTACK, [conversation])
    read(game)
    asked = len(forum.requests)
    read(game)
    assert len(forum.requests) == asked + 1


@on(Discourse)
def test_whoever_brings_the_bot_into_a_negotiation_and_leaves_gives_no_orders(game, forum):
    talk = forum.write(IVAN, ATTACK, to=FRITZ)
    forum.add(talk, FRITZ, "Agreed, do that")
    talk.members = [IVAN, BOT]
    assert "Somebody else can read" in news(game, forum, IVAN)
    assert sheet(game) is None


@on(Discourse)
def test_the_same_answer_can_be_sent_twice_and_a_short_word_can_be_padded(game, forum):
    assert all("no orders yet" in reply(game, forum, IVAN, "status....") for _time in range(2))


@on(Discourse)
def test_a_topic_that_is_hidden_from_the_bot_does_not_switch_the_orders_off(game, forum):
    forum.hidden = True
    catch_up(settle(resolve(game)), forum)
    assert game.connections.values_list("off", "webhook__off").get() == (False, "forbidden")


@on(Discourse)
def test_the_forums_own_robot_is_not_answered(game, forum):
    forum.names[-2] = "discobot"
    assert say(game, forum, -2, "Thanks for joining!") == ""
    assert say(game, forum, MARIA, "Thanks for joining!")


@on(XenForo)
def test_orders_in_a_spoiler_count(game, forum):
    assert "with 1 order." in reply(game, forum, IVAN, f"[SPOILER]\n{ATTACK}\n[/SPOILER]")


@on(XenForo)
def test_the_wrong_kind_of_key_is_named(war, forum):
    forum.super_key = True
    assert "not a user key for umpire" in connect(war, forum)
    forum.scopes.remove("thread:write")
    assert "lacks these scopes: thread:write." in connect(war, forum)


@pytest.mark.parametrize(
    ("kind", "path", "folder"),
    [
        ("xenforo", "threads/7", ""),
        ("xenforo", "community/index.php?threads/v1.2-война.7/unread", "community/"),
        ("discourse", "t/7?u=ivan", ""),
        ("phpbb", "a/b/viewtopic.php?t=7&sid=abc", "a/b/"),
    ],
)
def test_a_topics_address_is_read_in_its_usual_forms(kind, path, folder):
    found = registry.get(kind).form().locate(httpx.URL(f"https://example.org/{path}"))
    assert found == (f"https://example.org/{folder}", 7)


def test_a_long_subject_keeps_its_mark():
    assert subject_line(f"🔥 {'a' * 150} (ref. 12)") == f"{'a' * 89}… (ref. 12)"
    assert subject_line("🔥") == "Gamemaster"
