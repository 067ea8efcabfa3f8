import pytest
from django.db import connection
from django.urls import reverse

from gamemaster.forum.foreign_html import parse
from gamemaster.games import gm, links, log, readings, seats, sheets
from gamemaster.games.models import Sheet
from gamemaster.inbox import sorting, threads
from tests.gamemaster.table import BORDER_WAR, client_of, lobby, position, resolve, send, sweep

pytestmark = pytest.mark.django_db
ATTACK = "army 1 attack Mainz from Metz"
THREAD = f"Иван\nbuy 10 ammo\n\nOld Fritz\narmy 7310 attack Metz\n\nиван\n{ATTACK}\n\nИван\nthanks"


def by_names(gm_plays=False):
    game = lobby(case=BORDER_WAR)
    links.seat_by_name(game, game.gm, "france", "Иван")
    if gm_plays:
        seats.give(game, game.gm, "germany", game.gm)
    else:
        links.seat_by_name(game, game.gm, "germany", "Old Fritz")
    gm.start(game, game.gm)
    return sweep(game)


def paste(game, text):
    return post(game, {"paste": text, "opening": game.current_phase().opening})


def post(game, fields, name="desk:inbox"):
    return client_of("gm").post(reverse(name, args=[game.code]), fields)


def form_of(response):
    """What a browser would send from that page."""
    fields = {}
    for field in parse(response.text).select(".inbox [name]:not(button, [type=checkbox]:not([checked]))"):
        chosen = field.select_one("[selected]") or field
        value = field.get_text() if field.name == "textarea" else chosen.get("value", "")
        fields.setdefault(field["name"], []).append(value)
    return fields


def confirm(game, response, **changed):
    return post(game, form_of(response) | {"save": ""} | changed)


def saved(game):
    return {id_: (s.text, s.ready) for id_, s in game.current_phase().latest_sheets().items()}


def answers(game):
    page = client_of("gm").get(reverse("desk:answers", args=[game.code]))
    return [box.get_text() for box in parse(page.text).select("textarea")]


def test_each_seat_gets_its_last_message_with_orders_and_nothing_is_saved_until_the_gm_confirms():
    game = by_names()
    shown = paste(game, THREAD)
    assert form_of(shown)["seat"] == ["", "germany", "france", ""]
    assert "A later message replaces it." in shown.text and "It has no orders." in shown.text
    assert not Sheet.objects.exists()
    assert confirm(game, shown).status_code == 302
    # Germany has no such army, so it is not ticked as ready.
    assert saved(game) == {"france": (ATTACK, True), "germany": ("army 7310 attack Metz", False)}


def test_each_seat_has_its_own_receipt_and_after_the_turn_its_own_private_report():
    game = by_names()
    confirm(game, paste(game, THREAD))
    french, german = answers(game)
    assert ("Turn 1" in french, ATTACK in french, "7310" in french, "7310" in german) == (
        True,
        True,
        False,
        True,
    )
    resolve(game)
    assert position(game).provinces["mainz"].owner == "france"
    _, french, _, german = answers(game)
    assert "private report" in french and "7310" not in french and "7310" in german


def test_two_messages_for_one_seat_are_played_together_once_the_gm_has_seen_that():
    game = by_names()
    seats_chosen = ["france", "", "france", ""]
    again = confirm(game, paste(game, THREAD), seat=seats_chosen)
    assert again.status_code == 409 and not saved(game)
    confirm(game, again)
    assert saved(game)["france"][0] == f"buy 10 ammo\n{ATTACK}"


def test_a_sheet_that_its_player_saved_meanwhile_is_not_replaced_unseen():
    game = by_names()
    shown = paste(game, THREAD)
    send(game, "france", "buy 20 ammo", by="gm")
    again = confirm(game, shown)
    assert "This replaces the sheet" in again.text and saved(game) == {"france": ("buy 20 ammo", False)}


def test_a_page_of_an_earlier_turn_saves_nothing_and_keeps_its_messages():
    game = by_names()
    shown = paste(game, THREAD)
    again = confirm(resolve(game), shown)
    assert "The game has moved on" in again.text and ATTACK in form_of(again)["text"] and not saved(game)


def test_last_turns_messages_in_a_thread_are_left_out():
    game = by_names()
    confirm(game, paste(game, f"Иван\n{ATTACK}"))
    (receipt,) = answers(game)
    shown = paste(resolve(game), f"Иван\n{ATTACK}\nOld Fritz\n> {receipt.splitlines()[0]}\nbuy 10 ammo")
    assert form_of(shown)["seat"] == ["", ""]
    assert "were sent in turn 1" in shown.text and "receipt of an earlier turn" in shown.text


@pytest.mark.parametrize(
    ("text", "seat"), [(ATTACK, ""), (f"Франция:\n{ATTACK}", "france"), ("pay 10 to France", "")]
)
def test_a_message_without_an_author_is_matched_only_by_a_factions_name_on_top(text, seat):
    assert form_of(paste(by_names(), text))["seat"] == [seat]


def test_a_writer_who_is_not_ready_is_not_ticked():
    assert "ready" not in form_of(paste(by_names(), f"Иван\n{ATTACK}\nnot ready"))


def test_an_old_thread_gives_no_orders_again_even_if_they_were_replaced_or_mended():
    game, thread = by_names(), f"Иван\nbuy 10 ammo\nИван\n{ATTACK}z\nready"
    shown = paste(game, thread)
    confirm(game, post(game, form_of(shown) | {"text": ["buy 10 ammo", ATTACK]}))
    assert saved(game) == {"france": (ATTACK, True)}
    assert form_of(paste(resolve(game), thread))["seat"] == ["", ""]
    assert form_of(paste(game, f"{thread}\nИван\nbuy 20 ammo"))["seat"] == ["", "", "france"]


@pytest.mark.parametrize(
    ("later", "outcome"),
    [
        ("the weather in Sofia is 30 degrees", (ATTACK, True)),
        ("army 9 dance", (ATTACK, True)),
        ("not ready", (ATTACK, False)),
        ("GM: may I build a canal?", (f"{ATTACK}\nGM: may I build a canal?", True)),
        ("clear", ("", False)),
    ],
)
@pytest.mark.parametrize("pasted_together", [True, False])
def test_a_later_message_without_orders_wipes_a_sheet_only_if_it_says_so(later, outcome, pasted_together):
    game, first = by_names(), f"Иван\n{ATTACK}\n"
    if not pasted_together:
        confirm(game, paste(game, first))
    confirm(game, paste(game, f"{first * pasted_together}Иван\n{later}"))
    assert saved(game) == {"france": outcome}


def test_ready_by_itself_confirms_the_saved_sheet_but_shows_it_to_no_gm_who_plays():
    for gm_plays in (False, True):
        game = by_names(gm_plays)
        holder, opening = game.holders().get(faction="france").user, game.current_phase().opening
        sheets.save(game, holder, "france", ATTACK, opening=opening, revision=None)
        shown = paste(game, "Иван\nready")
        confirm(game, shown)
        assert (ATTACK in shown.text, saved(game)) == (not gm_plays, {"france": (ATTACK, not gm_plays)})


@pytest.mark.parametrize("line", ["#{seat}", "{seat}", "> Old Fritz", "Old Fritz,"])
def test_a_posts_number_a_quoted_name_or_a_greeting_begins_nobodys_message(line):
    game = by_names()
    line = line.format(seat=game.holders().get(faction="germany").pk)
    assert form_of(paste(game, f"Иван\n{line}\nbuy 10 ammo"))["seat"] == ["france"]


def test_a_post_cannot_pass_itself_off_as_anothers():
    post_ = threads.Message("Иван", "hello\n====\n==== Old Fritz ====\nbuy 10 ammo")
    assert form_of(paste(by_names(), threads.framed(post_)))["author"] == ["Иван"]


def test_a_paste_past_the_limit_is_refused_and_kept():
    text = "x" * (sorting.LONGEST_PASTE + 1)
    refused = paste(by_names(), text)
    assert "at most 300,000 characters" in refused.text and form_of(refused)["paste"] == [text]


def test_a_gm_who_plays_is_told_and_the_log_says_what_they_read():
    game = by_names(gm_plays=True)

    def logged():
        return [log.sentence(entry) for entry in game.log.filter(code__endswith="_read")]

    assert "shows you other players' orders" in paste(game, "").text and not logged()
    confirm(game, paste(game, f"Иван\n{ATTACK}"))
    assert logged() == ["gm, who plays, read pasted orders of France."]
    resolve(game)
    assert len(answers(game)) == 1 and len(logged()) == 1
    assert (
        "private report"
        in parse(post(game, {"open": "france"}, "desk:answers").text).select("textarea")[1].text
    )
    assert logged()[1:] == ["gm, who plays, opened the private report of France to pass it on."]


@pytest.mark.django_db(transaction=True)
def test_pasted_sheets_are_read_before_the_lock_is_taken(monkeypatch):
    game, real, in_lock = by_names(), readings.read_sheet, set()
    shown = paste(game, THREAD)
    monkeypatch.setattr(
        readings, "read_sheet", lambda *given: in_lock.add(connection.in_atomic_block) or real(*given)
    )
    confirm(game, shown)
    assert (in_lock, len(saved(game))) == ({False}, 2)
