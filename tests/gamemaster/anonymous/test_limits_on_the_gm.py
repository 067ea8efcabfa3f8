"""A GM has either a seat or the names, and the promise of the settings holds."""

import pytest

from gamemaster.battles import attachments
from gamemaster.battles.models import Attachment
from gamemaster.channels import identities
from gamemaster.errors import NotDone
from gamemaster.forum import posts, threads
from gamemaster.games import anonymity, claiming, gm, links, roster, seats, staff
from gamemaster.games.models import Game
from gamemaster.games.roles import role_of
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.channels.conftest import pigeon  # noqa: F401 - a fixture
from tests.gamemaster.channels.pigeon import settle
from tests.gamemaster.forum.games import POWERS, at, battle, text_of
from tests.gamemaster.table import client_of, lobby, resolve, send, sweep, user


@pytest.fixture
def game(db):
    game = lobby(case=POWERS, anonymous=True)
    seats.join(game, user("zqanna"), "france")
    return game


@pytest.fixture
def playing(game):
    """The GM plays Germany."""
    seats.join(game, game.gm, "germany")
    gm.start(game, game.gm)
    return sweep(game)


def test_a_gm_sees_names_only_after_giving_up_playing_in_public(game):
    assert "zqanna" not in text_of("gm", at(game, "desk:seats"))
    for _click in range(2):
        client_of("gm").post(at(game, "desk:change_seat"), {"show_names": ""})
    assert "zqanna" in text_of("gm", at(game, "desk:seats"))
    assert Caller("gm", game)("GET", "seats/")["results"][0]["holder"]["user"] == "zqanna"
    assert text_of(None, at(game, "reports:log")).count("gm sees who plays, and so will not play.") == 1


def test_whoever_has_seen_the_names_gets_no_seat_in_any_way_even_out_of_office(game):
    staff.appoint(game, game.gm, deputy := user("deputy"), "deputy")
    for master in (game.gm, deputy):
        anonymity.show_names(game, master)
    by_link = links.seat_by_name(game, game.gm, "germany", "Ivan")
    staff.dismiss(game, game.gm, deputy.pk)
    gm.start(game, game.gm)
    for way in (
        lambda: seats.join(game, game.gm, "italy"),
        lambda: seats.give(game, game.gm, "italy", deputy),
        lambda: claiming.claim(game, links.held_by_link().get(pk=by_link.pk), deputy),
        lambda: seats.name_substitute(game, game.gm, "france", deputy, game.current_phase().turn),
    ):
        with pytest.raises(NotDone, match="has seen who plays"):
            way()


def test_a_gm_who_plays_is_refused_whatever_would_tell_a_name(playing):
    game, master = playing, playing.gm
    for way in (
        lambda: anonymity.show_names(game, master),
        lambda: seats.give(game, master, "italy", user("friend")),
        lambda: links.seat_by_name(game, master, "italy", "Ivan"),
        lambda: links.substitute_by_name(game, master, "france", "Ivan", 1),
        lambda: roster.seat_all(game, master, "France - zqanna"),
        lambda: seats.name_substitute(game, master, "france", user("friend"), 1),
    ):
        with pytest.raises(NotDone, match="would tell who plays"):
            way()
    for page in ("desk:inbox", "desk:answers", "desk:links"):
        assert "would tell who plays" in client_of("gm").get(at(game, page), follow=True).text
    Caller("gm", game).fails(409, "POST", "desk/inbox/", text="=== zqanna ===\nbuy 1 ammo")
    assert seats.give(game, master, "italy", None).name == "a bot"


def test_a_right_guess_at_a_name_is_answered_like_a_wrong_one(playing):
    def answers(name):
        seat = {"form": "seat", "seat-faction": "france", "seat-user": user(name).username}
        page = client_of("gm").post(at(playing, "desk:seats"), seat)
        return (
            page.context["seat"].errors,
            Caller("gm", playing).fails(409, "PUT", "seats/france/", user=name),
            Caller("gm", playing).fails(409, "POST", "seats/germany/substitute/", user=name, turn=1),
        )

    assert answers("zqanna") == answers("stranger")


def test_a_player_cannot_ask_who_plays_by_naming_substitutes(playing):
    seats.join(playing, user("zqboris"), "italy")
    for name in ("zqboris", "stranger"):
        with pytest.raises(NotDone, match="only a GM who does not play"):
            seats.name_substitute(playing, user("zqanna"), "france", user(name), 1)


def test_a_forum_is_tied_only_once_the_gm_has_given_up_playing(game, pigeon):  # noqa: F811
    pigeon.connect(game)
    asking = (game.connections.get(), game.holders().get(), user("zqanna"))
    with pytest.raises(NotDone, match="would see on the forum"):
        identities.make_code(*asking)
    anonymity.show_names(game, game.gm)
    assert identities.make_code(*asking).text.startswith("SEAT-")
    seats.join(game, user("zqboris"), "germany")
    gm.start(game, game.gm)
    for faction in ("france", "germany"):
        pigeon.tie(game, faction)
        pigeon.say(game, "ready", faction)
    settle(resolve(game))
    assert game.reports.exists() and pigeon.told("germany")
    assert "zq" not in " ".join([*pigeon.posts, pigeon.told("france"), pigeon.told("germany")]).replace(
        game.code, ""
    )


def test_a_battles_files_are_kept_from_a_judge_who_plays(db):
    game, matter = battle()
    seats.give(game, game.gm, "egypt", game.gm)
    game.officers.add(user("officer"))
    phase = game.current_phase()
    attachments.keep(
        [Attachment(data=b"zqanna", suffix=".rpy", size=6, is_picture=False)],
        phase,
        matter.id,
        "carthage",
        "report",
    )
    for game.anonymous, readers in ((False, {"gm", "officer", "numidia"}), (True, {"officer", "numidia"})):
        names = ("gm", "officer", "numidia", "onlooker")
        assert {n for n in names if attachments.readable(role_of(game, user(n)), phase, matter)} == readers


def test_a_gm_who_plays_signs_as_the_gm_where_no_player_could_write(playing):
    posts.set_locked(threads.standing(playing, "proposals"), playing.gm, True)
    written = (
        posts.reply(threads.standing(playing, k), posts.Draft(playing.gm, "Hi")) for k in threads.STANDING
    )
    assert [(post.faction, post.signature) for post in written] == [
        ("", "gm"),
        ("", "gm"),
        ("germany", "Germany"),
    ]


def test_an_officer_who_plays_gets_no_badge_until_the_end(playing):
    post = posts.reply(threads.standing(playing, "agora"), posts.Draft(user("zqanna"), "Hi"))
    post.thread.posts.update(by_officer=True)
    assert "Officer" not in text_of(None, post.get_absolute_url())
    gm.end(playing, playing.gm, [], reason="Enough")
    assert "Officer" in text_of(None, post.get_absolute_url())


def test_a_gm_who_plays_cannot_end_the_game_read_the_names_and_go_on(playing):
    gm.end(playing, playing.gm, [], reason="A look")
    with pytest.raises(NotDone, match="cannot take back the end"):
        gm.roll_back(playing, playing.gm, gm.THE_END, "Seen")


@pytest.mark.parametrize("setting", ["anonymous", "no_letters"])
@pytest.mark.parametrize("promised", [True, False])
def test_a_setting_is_fixed_once_somebody_else_has_joined_even_if_they_have_left(db, setting, promised):
    game = lobby(case=POWERS, **{setting: not promised})
    seats.join(game, game.gm, "germany")
    master = Caller("gm", game)
    assert master("PATCH", settings={setting: promised})["settings"][setting] is promised
    seats.resign(game, seats.join(game, user("zqanna"), "france"))
    assert "cannot change" in master.fails(409, "PATCH", settings={setting: not promised})["message"]
    assert master("PATCH", title="Renamed")["settings"][setting] is promised


def test_an_officer_who_plays_signs_by_name_in_others_battles_if_only_the_staff_may_write_there(db):
    game, matter = battle()
    Game.objects.update(anonymous=True, no_letters=True)
    for name in ("egypt", "numidia"):
        staff.appoint(game, game.gm, user(name), "officer")
    thread = threads.of_matter(game.current_phase(), matter)
    written = [posts.reply(thread, posts.Draft(user(name), "Hm")) for name in ("egypt", "numidia")]
    assert [post.faction for post in written] == ["", "numidia"]


def test_an_officer_who_could_open_every_battles_files_gets_no_seat(playing):
    staff.appoint(playing, playing.gm, judge := user("judge"), "officer")
    for _still_in_office in (True, False):
        assert not client_of("judge").get(at(playing, "play:players")).context["may_join"]
        with pytest.raises(NotDone, match="An officer"):
            seats.join(playing, judge, "italy")
        staff.dismiss(playing, playing.gm, judge.pk)


def test_an_officer_may_sit_down_before_the_start(game):
    staff.appoint(game, game.gm, judge := user("judge"), "officer")
    assert seats.join(game, judge, "italy")


def test_a_rollback_gives_no_seat_back_to_one_who_has_seen_the_names_since(db):
    game = lobby(case=POWERS, anonymous=True, missed_limit=1)
    for name, faction in (("zqanna", "france"), ("zqboris", "germany")):
        seats.join(game, user(name), faction)
    gm.start(game, game.gm)
    send(sweep(game), "germany", "", by="zqboris")
    resolve(game)
    staff.appoint(game, game.gm, anna := user("zqanna"), "deputy")
    anonymity.show_names(game, anna)
    staff.dismiss(game, game.gm, anna.pk)
    gm.roll_back(game, game.gm, game.reports.last().number, "A slip")
    assert [seat.faction for seat in game.holders()] == ["germany"]
