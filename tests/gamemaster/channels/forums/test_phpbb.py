import pytest

from gamemaster.channels.forums import phpbb, phpbb_session
from gamemaster.channels.protocol import Outgoing, Trouble
from gamemaster.notify.models import Fault
from tests.gamemaster.channels.forums.phpbb import PhpBB
from tests.gamemaster.channels.forums.playing import catch_up, connect, news, say
from tests.gamemaster.channels.forums.stand_in import IVAN, MARIA
from tests.gamemaster.channels.pigeon import ATTACK, sheet

pytestmark = pytest.mark.parametrize("forum", [PhpBB], indirect=True)


def fault_of(game, text):
    with pytest.raises(Trouble) as raised:
        phpbb.send(game.connections.get(), Outgoing(to=str(IVAN), name="Ivan", subject="Hello", text=text))
    return raised.value.fault


def sign_ins(forum):
    return sum("password" in request.form for request in forum.requests)


def test_it_signs_in_again_only_when_its_session_has_ended(game, forum):
    say(game, forum, IVAN, "buy 1 ammo")
    assert sign_ins(forum) == 1
    forum.wait(4000)
    assert "is saved" in say(game, forum, IVAN, "buy 2 ammo")
    assert sign_ins(forum) == 2


def test_a_form_that_is_sent_at_once_is_invalid(war, forum, monkeypatch):
    monkeypatch.setattr(phpbb_session, "FORM_DELAY", 0)
    assert "The submitted form was invalid" in connect(war, forum)


def test_after_three_wrong_passwords_the_gm_reads_why_the_right_one_fails(war, forum):
    for _try in range(3):
        assert "incorrect password" in connect(war, forum, password="wrong")
    assert "exceeded the maximum allowed number" in connect(war, forum)


def test_a_new_member_is_found_out_at_once(war, forum):
    forum.new_member = True
    assert "not authorised to use this feature" in connect(war, forum)


def test_the_flood_limit_is_told_from_a_refusal_in_any_language(game, forum):
    assert fault_of(game, "Too soon") == Fault.BUSY
    assert fault_of(game, "x" * 60_001) == Fault.REJECTED
    forum.refusing.add(IVAN)
    assert fault_of(game, "Unwanted") == Fault.REJECTED


def test_a_code_box_a_smiley_and_a_signature_leave_the_orders_as_typed(game, forum):
    receipt = say(game, forum, IVAN, f"[code]{ATTACK}[/code]\nbuy 5 ammo (for turn 8)")
    assert [line for line in sheet(game).text.splitlines() if line] == [ATTACK, "buy 5 ammo (for turn 8)"]
    assert "turn 8)" in receipt


def test_it_empties_a_full_inbox_but_keeps_what_was_there_before_the_game(war, forum):
    old = [forum.write(MARIA, "An old letter") for _number in range(30)]
    forum.wait(3600)
    connect(war, forum)
    for _number in range(20):
        forum.write(MARIA, "hello")
    connect(war, forum)  # which lets them into the inbox
    last = forum.write(IVAN, ATTACK)
    assert "tied to no seat" in news(war, forum, IVAN)
    assert (forum.folder("inbox"), last.folder) == (old, "deleted")


def test_an_inbox_that_stays_full_is_a_fault(war, forum):
    for _number in range(50):
        forum.write(MARIA, "An old letter")
    forum.wait(3600)
    connect(war, forum)
    forum.write(IVAN, ATTACK)
    assert "full folder" in catch_up(war, forum).connections.get().reason


def test_a_withdrawn_message_and_a_deleted_members_hold_up_no_other(game, forum):
    forum.withdrawn.add(forum.write(IVAN, "buy 5 ammo").id)
    forum.write(999, "buy 6 ammo")
    say(game, forum, IVAN, ATTACK)
    assert (sheet(game).text, len(forum.told(IVAN)), forum.folder("inbox")) == (ATTACK, 2, [])


@pytest.mark.parametrize("right", ["may_view_profiles", "may_delete"])
def test_without_a_permission_no_message_is_lost(game, forum, right):
    setattr(forum, right, False)
    say(game, forum, IVAN, ATTACK)
    assert game.connections.values_list("off", "fault").get() == (False, Fault.FORBIDDEN)
    setattr(forum, right, True)
    catch_up(game, forum)
    assert (sheet(game).text, len(forum.told(IVAN))) == (ATTACK, 2)
