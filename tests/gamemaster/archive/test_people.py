"""Who the people of an imported game become."""

import re
from io import StringIO

import pytest
from allauth.account.models import EmailAddress
from django.core.management import CommandError, call_command
from django.db import transaction

from gamemaster.accounts.models import User
from gamemaster.archive.export import export_game
from gamemaster.games import gm
from gamemaster.games.models import Game
from tests.gamemaster.table import PASSWORD, border_war, client_of, resolve

pytestmark = pytest.mark.django_db


@pytest.fixture
def exported(tmp_path):
    """A file from another server, where users have the addresses given."""

    def export(public=False, **addresses):
        with transaction.atomic():
            game = resolve(border_war())
            for name, email in addresses.items():
                User.objects.filter(username=name).update(email=email)
            if public:
                gm.end(game, game.gm, [], reason="done")
            (file := tmp_path / game.code).write_bytes(export_game(game, public=public))
            transaction.set_rollback(True)
        return file

    return export


def imported(file, *flags):
    call_command("import_game", file, *flags, stdout=(said := StringIO()), stderr=said)
    return said.getvalue()


def france(file):
    return Game.objects.get(code=file.name).holders().get(faction="france").user


def reset_password(email, mailoutbox):
    visitor = client_of(None)
    visitor.post("/accounts/password/reset/", {"email": email})
    form = visitor.get(re.search(r"/accounts/password/reset/key/\S+", mailoutbox[-1].body)[0]).url
    visitor.post(form, {"password1": PASSWORD, "password2": PASSWORD})


def test_a_new_account_is_claimed_by_mail(exported, mailoutbox):
    file = exported(france="France@Example.org")
    assert "france is a new account, whose owner resets the password by mail" in imported(file)
    reset_password("france@example.org", mailoutbox)
    assert france(file).check_password(PASSWORD)


def test_a_public_export_shows_its_names_and_takes_none(exported):
    file, second = exported(public=True), exported(public=True)
    stranger = User.objects.create_user("germany", "stranger@example.org")
    imported(file)
    imported(second)
    assert "france (imported)" in client_of(None).get(f"/games/{file.name}/standings/").text
    assert not stranger.seats.exists()
    assert User.objects.count() == 4
    form = {"username": "france", "email": "france@example.org", "password1": PASSWORD}
    client_of(None).post("/accounts/signup/", form)
    assert not User.objects.get(username="france").seats.exists()


def test_the_operator_may_say_who_a_name_in_a_public_export_is(exported):
    file = exported(public=True)
    member = User.objects.create_user("francois", "francois@example.org")
    said = imported(file, "--user", "france=francois", "--user", "frnace=francois")
    assert france(file) == member
    assert "--user frnace was not used" in said


@pytest.mark.parametrize("main_address", ["FRANCE@example.org", "another@example.org"])
def test_somebody_who_is_here_under_another_name_is_not_doubled(exported, main_address):
    file = exported()
    member = User.objects.create_user("francois", main_address)
    EmailAddress.objects.create(user=member, email="france@example.org", verified=True)
    User.objects.create_user("france", "stranger@example.org")
    assert "france is francois here" in imported(file)
    assert france(file) == member


def test_a_rename_need_not_be_repeated_for_the_next_game(exported):
    first, second = exported(), exported()
    imported(first, "--user", "france=francois")
    imported(second)
    assert france(second) == france(first)


def test_an_unconfirmed_address_wins_no_seat_and_every_doubt_is_named(exported):
    file = exported()
    claimant = User.objects.create_user("francois", "france@example.org")
    EmailAddress.objects.create(user=claimant, email=claimant.email, verified=False)
    User.objects.create_user("germany", "stranger@example.org")
    with pytest.raises(CommandError, match=r"francois.*--user france=NAME\n.*--user germany=NAME"):
        imported(file)
    assert (User.objects.count(), Game.objects.count()) == (2, 0)


def test_people_without_an_address_keep_their_accounts_for_a_second_game(exported):
    first, second = exported(france="", gm=""), exported(france="", gm="")
    assert "run changepassword france" in imported(first)
    player = france(first)
    player.set_password(PASSWORD)
    player.save()
    imported(second)
    assert france(second) == player
    assert User.objects.count() == 3


def test_having_no_address_either_does_not_make_a_stranger_the_same_person(exported):
    file = exported(france="")
    User.objects.create_user("france")
    with pytest.raises(CommandError, match="--user france=NAME"):
        imported(file)


def test_two_people_who_share_an_address_stay_two(exported):
    file = exported(germany="france@example.org")
    with transaction.atomic():
        imported(file)
        assert User.objects.count() == 3
        transaction.set_rollback(True)
    User.objects.create_user("francois", "france@example.org")
    with pytest.raises(CommandError, match="france and germany would be one account here"):
        imported(file)


def test_a_name_from_a_public_export_is_handed_to_its_owner_in_the_admin(exported, mailoutbox, admin_client):
    imported(file := exported(public=True))
    form = {"username": "francois", "email": "Francois@Example.org", "is_active": "on"}
    joined = {"date_joined_0": "2026-01-01", "date_joined_1": "12:00"}
    saved = admin_client.post(f"/admin/accounts/user/{france(file).pk}/change/", form | joined)
    assert saved.status_code == 302
    reset_password(form["email"], mailoutbox)
    assert (france(file).username, france(file).check_password(PASSWORD)) == ("francois", True)
