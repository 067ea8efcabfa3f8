import pytest

from gamemaster.errors import NotDone
from gamemaster.forum import letters, unread
from gamemaster.forum.models import GM, Post
from gamemaster.forum.posts import Draft
from gamemaster.games import seats
from gamemaster.games.roles import role_of
from tests.gamemaster.forum.games import MARKER, at, replace, text_of, write
from tests.gamemaster.table import client_of, resolve, user

EVERYONE = (None, "outsider", "gm", "france", "germany", "italy", "heir")


def readers(letter):
    """Who finds its text or its subject on any page that might show it."""
    game, found = letter.game, set()
    own = letter.get_absolute_url()
    pages = (own, own + "?quote=1", at(game, "letters"), at(game, "threads"), at(game, "thread", letter.slug))
    for name in EVERYONE:
        client = client_of(name)
        if any(word in client.get(page).text for page in pages for word in (MARKER, letter.subject)):
            found.add(name)
    return found


def test_a_letter_is_read_by_its_parties_and_not_by_the_gm(game):
    data = {"to": ["germany"], "subject": "A plan", "text": MARKER}
    assert client_of("france").post(at(game, "new_letter"), data).status_code == 302
    assert readers(game.threads.get()) == {"france", "germany"}


def test_a_letter_goes_to_any_set_of_factions_and_the_gm(game):
    assert readers(write(game, "france", "germany", "italy", GM)) == {"france", "germany", "italy", "gm"}


def test_the_gm_openly_answers_for_an_unplayed_faction(game):
    letter = write(game, "france", "britain")
    assert letters.parties_to(letter) == ["france", "britain", GM]
    assert client_of("gm").post(letter.get_absolute_url(), {"text": "Britain agrees."}).status_code == 302
    assert "Britain agrees." in text_of("france", letter.get_absolute_url())


def test_a_gm_who_plays_reads_only_their_own_seats_letters(game):
    letter = write(game, "france", GM)
    replace(game, "italy", "gm")
    assert readers(letter) == {"france"}
    assert letters.addressees(role_of(game, user("france"))) == ["germany", "italy"]


def test_letters_pass_to_the_successor_with_the_seat(game):
    letter = write(game, "france", "germany")
    replace(game, "germany", "heir")
    assert readers(letter) == {"france", "heir"}
    with pytest.raises(NotDone):
        letters.reply(letter, Draft(user("germany"), "Still here"))
    with pytest.raises(NotDone):
        write(game, "germany", "france")


def test_a_substitute_reads_the_seats_letters_for_their_turn_only(game):
    letter = write(game, "france", "germany")
    seats.name_substitute(game, user("germany"), "germany", user("heir"), game.current_phase().turn)
    assert "heir" in readers(letter)
    resolve(game)
    assert readers(letter) == {"france", "germany"}


def test_nobody_else_can_answer_or_moderate_a_letter(game):
    letter = write(game, "france", "germany")
    assert client_of("italy").post(letter.get_absolute_url(), {"text": "Hi"}).status_code == 404
    for address in (at(game, "lock", letter.slug), at(game, "hide", letter.slug, 1)):
        assert client_of("gm").post(address).status_code == 404


@pytest.mark.parametrize("to", [[], ["france"], ["atlantis"]])
def test_a_letter_to_nobody_is_refused_and_stays_in_the_form(game, to):
    response = client_of("france").post(at(game, "new_letter"), {"to": to, "subject": "A", "text": MARKER})
    assert (response.status_code, MARKER in response.text, Post.objects.count()) == (400, True, 0)


def test_a_letter_waits_on_the_home_page_until_it_is_read(game):
    address = write(game, "france", "germany").get_absolute_url()
    assert unread.waiting([role_of(game, user("germany"))])[game.pk] == [
        ("Unread letter: A plan", f"{address}#unread")
    ]
    assert unread.waiting([role_of(game, user("france"))])[game.pk] == []
    text_of("germany", address)
    assert unread.waiting([role_of(game, user("germany"))])[game.pk] == []
