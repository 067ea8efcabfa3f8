import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamemaster.accounts.deletion import delete_account
from gamemaster.games import anonymity, gm, seats
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.by_link import seated
from tests.gamemaster.forum.games import POWERS, at, text_of, three_nations
from tests.gamemaster.table import border_war, client_of, lobby, resolve, send, user

pytestmark = pytest.mark.django_db


def taken_up(game):
    for seat in game.holders():
        send(game, seat.faction, "")
    return game


def totals(name):
    return Caller(None)("GET", f"users/{name}/")["totals"]


def punctuality(name):
    return tuple(totals(name)[key] for key in ("turns_in_time", "turns", "percent_in_time"))


def results(name):
    return {result: count for result, count in totals(name)["results"].items() if count}


def titles(name, reader=None):
    return [game["title"] for game in Caller(reader)("GET", f"users/{name}/games/")["results"]]


def test_the_share_counts_the_turns_that_stand_and_that_were_ones_own():
    game = border_war()
    resolve(game, france="", germany="")
    resolve(game, germany="")
    resolve(game, france="")
    seats.give(game, game.gm, "germany", user("heir"))
    assert [punctuality(name) for name in ("france", "germany", "heir")] == [
        (2, 3, 66),
        (2, 3, 66),
        (0, 0, None),
    ]
    gm.roll_back(game, game.gm, 3, "A slip")
    assert [punctuality(name) for name in ("france", "germany")] == [(1, 2, 50), (2, 2, 100)]
    assert "50%" in text_of(None, "/users/france/")


def test_results():
    won, drawn, _running = map(taken_up, (three_nations(), border_war(), border_war()))
    seats.resign(won, won.holders().get(faction="italy"))
    gm.end(won, won.gm, ["france"], reason="Enough")
    seats.remove(drawn, drawn.gm, drawn.holders().get(faction="germany"))
    gm.end(drawn, drawn.gm, [], reason="Enough")
    assert results("france") == {"won": 1, "drawn": 1, "playing": 1}
    assert results("germany") == {"lost": 1, "removed": 1, "playing": 1}
    assert results("italy") == {"resigned": 1}


def test_lobbies_substitutes_and_games_against_bots_do_not_count():
    game = lobby(case=POWERS)
    seats.resign(game, seats.join(game, user("fickle"), "germany"))
    seats.join(game, user("anna"), "france")
    seats.give(game, game.gm, "germany", None)
    assert results("anna") == {}
    gm.start(game, game.gm)
    seats.name_substitute(game, game.gm, "france", user("cover"), game.current_phase().turn)
    resolve(game)
    assert [results(name) for name in ("anna", "fickle", "cover")] == [{}, {}, {}]
    seats.join(game, user("boris"), "italy")
    assert [results(name) for name in ("anna", "fickle", "cover")] == [{"playing": 1}, {}, {}]


def test_an_unlisted_game_counts_but_is_named_only_to_its_own_people():
    game = taken_up(border_war(listed=False))
    assert results("france") == {"playing": 1}
    for reader in (None, "outsider", "germany", "france", "gm"):
        inside = reader in ("germany", "france", "gm")
        assert titles("france", reader) == ["Test game"] * inside
        assert (game.code in text_of(reader, "/users/france/")) == inside


def test_an_anonymous_game_changes_no_profile_until_it_ends():
    def profile():
        return totals("france"), titles("france", "gm"), text_of(None, f"/users/{user('france')}/")

    user("france")
    before, game = profile(), lobby(case=POWERS, anonymous=True)
    anonymity.show_names(game, game.gm)
    for faction in ("france", "germany"):
        seats.join(game, user(faction), faction)
    gm.start(game, game.gm)
    resolve(resolve(game, france=""))
    assert profile() == before
    gm.end(game, game.gm, ["france"], reason="Enough")
    assert (results("france"), titles("france")) == ({"won": 1}, ["Test game"])
    gm.roll_back(game, game.gm, gm.THE_END, "A slip")
    assert profile() == before


def test_a_gm_sees_the_totals_on_an_application():
    resolve(resolve(border_war(), france=""))
    game = lobby(case=POWERS, joining="application")
    seats.join(game, user("france"), "italy")
    page = text_of("gm", at(game, "desk:seats"))
    assert "Turns sent in time: 50% (1 of 2)" in page
    assert 'href="/users/france/"' in page
    assert Caller("gm", game)("GET", "applications/")["results"][0]["totals"] == totals("france")


def test_deleted_accounts_and_seats_without_accounts_have_no_profile_and_no_link():
    game = three_nations()
    holder = seated(game, "italy").user
    delete_account(gone := user("germany"))
    for name in (holder.username, gone.username, "germany", "nobody", "%00"):
        assert client_of(None).get(f"/users/{name}/").status_code == 404
        Caller(None).fails(404, "GET", f"users/{name}/")
    assert text_of(None, at(game, "play:players")).count('href="/users/') == 2  # France, and Italy's first


def test_the_queries_do_not_grow_with_games_or_applicants():
    game, master = lobby(case=POWERS, joining="application"), client_of("gm")

    def queries():
        with CaptureQueriesContext(connection) as made:
            for address in ("/users/france/", "/api/v1/users/france/games/", at(game, "desk:seats")):
                assert master.get(address).status_code == 200
        return len(made)

    counts = []
    for applicant in ("france", "germany", "italy"):
        resolve(three_nations(), france="")
        seats.join(game, user(applicant), applicant)
        queries()
        counts.append(queries())
    assert len(set(counts)) == 1


def test_a_seat_that_was_given_unasked_spoils_no_share_but_one_that_was_applied_for_does():
    game = lobby(case=POWERS, joining="application")
    seats.give(game, game.gm, "france", user("stranger"))
    seats.join(game, user("applicant"), "germany")
    seats.accept(game, game.gm, game.applications.get())
    gm.start(game, game.gm)
    resolve(game)
    assert [punctuality(name) for name in ("stranger", "applicant")] == [(0, 0, None), (0, 1, 0)]
