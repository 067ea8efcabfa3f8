"""In a game with no letters, players have no way to send each other words."""

import pytest

from gamemaster.errors import NotDone
from gamemaster.forum import letters, posts, threads, treaties, war_aims
from gamemaster.forum.models import Treaty
from gamemaster.forum.posts import Draft
from gamemaster.games import gm, seats, votes
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.forum.games import MARKER, at, battle, text_of, three_nations, write
from tests.gamemaster.table import client_of, resolve, user

WHY = "This game has no letters"


@pytest.fixture
def game(db):
    return three_nations(no_letters=True)


def test_the_pages_refuse_every_kind_of_talk_and_say_why(game):
    report = resolve(game).reports.get()
    written = {
        "subject": "Hi",
        "title": "Hi",
        "text": MARKER,
        "to": "germany",
        "parties": "germany",
        "kind": "peace",
    }
    for address in (
        *(at(game, name) for name in ("new_letter", "new_topic", "new_treaty", "press:proclamation")),
        *(at(game, "thread", slug) for slug in ("agora", "proposals", f"report-{report.number}")),
        at(game, "amendments:propose"),
    ):
        assert WHY in client_of("france").post(address, written, follow=True).text, address
    assert WHY in client_of("onlooker").post(at(game, "thread", "agora"), written).text
    assert not (game.threads.exists() or game.pieces.exists() or game.treaties.exclude(proposer="").exists())


def test_the_api_refuses_them(game):
    france = Caller("france", game)
    assert WHY in france.fails(400, "POST", "letters/", to=["germany"], subject="Hi", text="Hi")["message"]
    assert WHY in france.fails(409, "PUT", "press/proclamation/", text="Hi")["message"]
    assert WHY in france.fails(409, "POST", "proposals/", title="Hi", text="Hi")["message"]


def test_treaties_and_war_aims_carry_no_signals(game):
    with pytest.raises(NotDone, match=WHY):
        treaties.propose(game, user("france"), ["germany"], Treaty(kind="peace", proposer="france"))
    with pytest.raises(NotDone, match=WHY):
        war_aims.set_aims(game, user("france"), "albania", MARKER, secret=False)
    treaties.open_register(game)
    with pytest.raises(NotDone):
        treaties.take_step(
            game.treaties.filter(signatories__faction="france")[0], user("france"), "france", "denounce"
        )


def test_a_player_and_the_gm_still_write_to_each_other_but_never_in_threes(game):
    letters.reply(write(game, "france", "@gm"), Draft(game.gm, "Yes"))
    letters.reply(write(game, "gm", "germany"), Draft(user("germany"), "Yes"))
    for sender, *to in (("gm", "france", "germany"), ("france", "@gm", "germany"), ("france", "britain")):
        with pytest.raises(NotDone, match=WHY):
            write(game, sender, *to)
    assert posts.reply(threads.standing(game, "announcements"), Draft(game.gm, "Welcome")).number == 1


def test_a_request_for_time_has_no_words(game):
    votes.ask_for_time(game, game.holders().first(), MARKER)
    client_of("germany").post(at(game, "play:players"), {"form": "time"})
    log = text_of("italy", at(game, "reports:log"))
    assert MARKER not in log
    assert "France asks for more time." in log
    assert "Germany asks for more time." in log


def test_only_a_battles_sides_write_in_its_thread(db):
    game, matter = battle(no_letters=True)
    thread = threads.of_matter(game.current_phase(), matter)
    assert posts.reply(thread, Draft(user("numidia"), "At dawn")).number == 1
    with pytest.raises(NotDone, match=WHY):
        posts.reply(thread, Draft(user("egypt"), "Let us ally"))


def test_talk_begins_at_the_end_and_stops_if_it_is_taken_back(game):
    gm.end(game, game.gm, [], reason="Enough")
    letter = write(game, "france", "germany")
    posts.reply(threads.standing(game, "agora"), Draft(user("italy"), "Good game"))
    gm.roll_back(game, game.gm, gm.THE_END, "A slip")
    with pytest.raises(NotDone, match=WHY):
        letters.reply(letter, Draft(user("germany"), "Agreed"))


def test_a_gm_who_plays_writes_only_announcements(game):
    seats.give(game, game.gm, "italy", game.gm)
    assert posts.reply(threads.standing(game, "announcements"), Draft(game.gm, "Welcome")).number == 1
    with pytest.raises(NotDone, match=WHY):
        posts.reply(threads.standing(game, "agora"), Draft(game.gm, "Attack France"))
