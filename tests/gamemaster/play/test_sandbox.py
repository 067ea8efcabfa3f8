"""The sandbox, as a browser without scripts uses it."""

import pytest

from gamemaster.play.models import Sandbox
from gamemaster.play.sandbox import MOST_STEPS
from tests.gamemaster.play.test_pages import ATTACK, box, get, post
from tests.gamemaster.table import border_war, client_of, resolve, send

pytestmark = pytest.mark.django_db
DEFENCE = "army 1 defend mainz against metz"
OLD = "not a copy of the game as it stands"


def try_out(game, text):
    form = {"serial": game.current_phase().serial, "seat": "france", "text": text}
    return post("france", game, "table/sandbox/copy/", form, follow=True)


def press(game, button, text="", shown="france", value="", stamp=None):
    form = {"text": text, button: value, "stamp": stamp or Sandbox.objects.get().stamp}
    return post("france", game, f"table/sandbox/?side={shown}", form, follow=True)


def test_it_starts_from_the_unsaved_sheet_and_keeps_what_was_written_for_others():
    game = border_war()
    send(game, "france", "buy 10 ammo")
    assert box(try_out(game, ATTACK)) == ATTACK
    press(game, "step", DEFENCE, shown="germany")
    try_out(game, "buy 20 ammo")
    assert Sandbox.objects.get().sheets == {"france": "buy 20 ammo", "germany": DEFENCE}


def test_an_old_copy_says_so_and_hands_no_plan_back():
    game = border_war()
    assert OLD not in try_out(game, ATTACK).text
    page = get("france", resolve(game), "table/sandbox/")
    assert OLD in page and "copied from “Turn 1”" in page and "now at “Turn 2”" in page
    assert box(client_of("france").get(game.get_absolute_url() + "table/?plan=1")) == ""


def test_a_copy_from_the_first_release_opens_as_an_old_one():
    game = border_war()
    try_out(game, ATTACK)
    Sandbox.objects.update(source=None, stamp=0)
    page = get("france", game, "table/sandbox/")
    assert OLD in page and ATTACK in page


def test_a_step_sent_twice_is_played_once_and_can_be_taken_back():
    game = border_war()
    try_out(game, "")
    for _ in range(2):
        page = press(game, "step", ATTACK, stamp=1)
    assert (page.context["phase_name"], box(page)) == ("Turn 2", "")
    page = press(game, "back")
    assert (page.context["phase_name"], box(page)) == ("Turn 1", ATTACK)


def test_an_old_tab_plays_nothing_and_keeps_its_text():
    game = border_war()
    try_out(game, "")
    press(game, "step")
    page = press(game, "step", ATTACK, stamp=1)
    assert (page.context["phase_name"], box(page)) == ("Turn 2", ATTACK)
    assert "has changed since" in page.text


def test_the_plan_for_the_copied_turn_comes_back_unsaved_after_any_number_of_steps():
    game = border_war()
    try_out(game, "")
    press(game, "step", ATTACK)
    for _ in range(MOST_STEPS + 1):
        press(game, "step")
    page = press(game, "plan", "buy 10 ammo")
    assert box(page) == ATTACK and 'data-state="unsaved"' in page.text
    assert not game.current_phase().sheets.exists()


def test_only_other_sides_figures_are_called_stand_ins():
    game = border_war()
    named = "experience, morale and training are stand-ins"
    top, forces = try_out(game, "").text.split("Your forces")
    assert named in top and named not in forces
    assert named in press(game, "side", value="germany").text.split("Your forces")[1]
