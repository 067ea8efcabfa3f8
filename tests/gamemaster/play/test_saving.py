"""What a save tells its writer, without scripts and over the API."""

import pytest

from gamemaster.errors import NotDone
from gamemaster.games import gm, sheets, staff
from gamemaster.games.models import Phase, Sheet
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.games.test_life_cycle import first_move
from tests.gamemaster.play.test_pages import ATTACK, JSON, box, get, post
from tests.gamemaster.table import border_war, lobby, position, resolve, send, started, user

pytestmark = pytest.mark.django_db
TWO_WRONG = f"army 9 fly\n{ATTACK}\nbuild 1 infantry in Pariss"


def save(game, text, button="save", value="", by="france", **options):
    last = sheets.latest(game.current_phase(), by)
    form = {"text": text, "opening": game.current_phase().opening, "revision": last.revision if last else 0}
    return post(by, game, "table/save/", form | {button: value}, follow=True, **options)


def is_ready(game):
    return sheets.latest(game.current_phase(), "france").ready


def awaiting_a_move(ruleset_id):
    ruleset = lobby(ruleset_id).ruleset
    game = started(*ruleset.seats_on(ruleset.board())[:2], ruleset=ruleset_id)
    while game.current_phase().awaiting.ending != "submission":
        resolve(game)
    return game


def test_ready_with_refused_lines_saves_the_sheet_and_asks_first():
    game = border_war()
    page = save(game, TWO_WRONG, "ready")
    assert "2 lines are refused" in page.text and 'name="anyway" value="2"' in page.text
    assert (box(page), is_ready(game)) == (TWO_WRONG, False)
    page = save(game, TWO_WRONG, "anyway", 2)
    assert is_ready(game)
    assert "2 lines are refused" in page.text and "note stack warning" in page.text


def test_the_answer_does_not_cover_more_refused_lines_than_were_asked_about():
    game = border_war()
    assert "3 lines are refused" in save(game, TWO_WRONG + "\narmy 8 swim", "anyway", 2).text
    assert not is_ready(game)


def test_ready_pressed_again_does_not_ask_again():
    game = border_war()
    save(game, TWO_WRONG, "anyway", 2)
    save(game, TWO_WRONG, "ready")
    assert is_ready(game)


def test_the_api_counts_refused_lines_and_takes_ready_at_its_word():
    saved = Caller("france", border_war())(
        "PUT", "sheets/france/", opening=1, revision=0, text=TWO_WRONG, ready=True
    )
    assert (saved["ready"], saved["reading"]["refused_lines"]) == (True, 2)


def test_a_plain_save_says_that_it_took_ready_back():
    game = border_war()
    assert "no longer ready" not in save(game, ATTACK).text
    save(game, ATTACK, "ready")
    assert "no longer ready" in save(game, ATTACK).text
    assert not is_ready(game)


def test_a_plain_save_that_a_ready_overtook_does_not_take_it_back():
    game = border_war()
    late = {"text": ATTACK, "opening": 1, "revision": 0}
    save(game, ATTACK, "ready")
    answer = post("france", game, "table/save/", late, **JSON)
    assert (answer.status_code, answer.json()["ready"]) == (409, True)
    assert Caller("france", game).fails(409, "PUT", "sheets/france/", **late)["code"] == "stale"
    assert is_ready(game)
    assert post("france", game, "table/save/", late | {"ready": ""}, **JSON).status_code == 200


@pytest.mark.parametrize("ruleset", ["imperator", "imperial"])
def test_a_resent_move_is_played_once_and_said_to_have_arrived(ruleset):
    game = awaiting_a_move(ruleset)
    mover, line = first_move(game)
    form = {"text": line, "opening": game.current_phase().opening, "revision": 0}
    post(mover, game, "table/save/", form, **JSON)
    after = position(game)
    assert post(mover, game, "table/save/", form, **JSON).status_code == 200
    error = Caller(mover, game).fails(409, "PUT", f"sheets/{mover}/", **form)
    assert error["code"] == "refused" and "had already arrived" in error["message"]
    assert (position(game), Sheet.objects.filter(text=line).count()) == (after, 1)


def test_a_late_sheet_has_not_arrived_if_it_differs_or_was_rolled_back():
    game = resolve(border_war(), france=ATTACK)
    late = {"text": ATTACK, "opening": 1, "revision": 0}
    assert post("france", game, "table/save/", late, **JSON).status_code == 200
    assert post("france", game, "table/save/", late | {"text": "buy 1 ammo"}, **JSON).status_code == 409
    gm.roll_back(game, game.gm, 1, "A mistake")
    assert post("france", game, "table/save/", late, **JSON).status_code == 409


def test_a_gm_who_plays_cannot_test_guesses_at_a_closed_sheet():
    game = resolve(border_war(), france=ATTACK)
    staff.appoint(game, game.gm, user("germany"), "deputy")
    with pytest.raises(NotDone, match="moved on") as refusal:
        sheets.save(game, user("germany"), "france", ATTACK, opening=1, revision=None)
    assert "arrived" not in str(refusal.value)


def test_a_page_opened_for_one_seat_does_not_save_for_another():
    game = border_war()
    form = {"text": ATTACK, "opening": 1, "revision": 0, "seat": "france"}
    response = post("germany", game, "table/save/", form)
    assert (response.status_code, box(response)) == (409, ATTACK)
    assert not Sheet.objects.exists()


def test_only_a_text_that_the_server_lacks_never_arrived():
    game = resolve(border_war(), france=ATTACK)
    kept = {"text": ATTACK, "opening": 1}
    assert post("france", game, "table/never-arrived/", kept).text == ""
    assert "not saved in time" in post("germany", game, "table/never-arrived/", kept).text
    note = post("france", game, "table/never-arrived/", kept | {"text": "<b>buy"}).text
    assert "&lt;b&gt;buy" in note and "counts instead" in note


def test_the_pulse_changes_when_a_player_is_ready_but_not_with_their_secret_saves():
    game = border_war()
    before = get("france", game, "table/pulse/")
    send(game, "germany", "buy 1 ammo")
    assert get("france", game, "table/pulse/") == before
    send(game, "germany", "buy 1 ammo", ready=True)
    assert get("france", game, "table/pulse/") != before


def test_a_player_who_is_not_awaited_is_told_so_and_may_save():
    game = border_war()
    phase = game.current_phase()
    Phase.objects.filter(pk=phase.pk).update(awaiting_plain=phase.awaiting_plain | {"optional": ["france"]})
    page = save(game, ATTACK).text
    assert "the turn does not wait" in page and "Revision 1" in page
    assert "the turn does not wait" not in get("germany", game, "table/")
