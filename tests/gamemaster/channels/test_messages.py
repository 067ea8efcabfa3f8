"""What a message does to a sheet, and what it is answered."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone, translation

from gamemaster.accounts.models import User
from gamemaster.channels import briefings, identities, polling, receipts, taking, writing
from gamemaster.errors import NotDone
from gamemaster.games import incidents, links, log, seats
from gamemaster.games.models import Sheet
from rules import registry
from rules.core.incidents import Effect
from tests.gamemaster.channels.pigeon import ATTACK, read, settle, sheet
from tests.gamemaster.play.test_battle_pages import WAR
from tests.gamemaster.reports.reading import under_way
from tests.gamemaster.table import resolve, send, started, user


def test_a_receipt_names_its_turn_and_tells_each_line_the_cost_and_the_replacement(game, pigeon):
    send(game, "france", "buy 5 ammo")
    answer = pigeon.say(game, f"{ATTACK}\nbuy 20 ammo\narmy 2 attack kiel")
    for part in (
        "Test game · France · Turn 1",
        "with 2 orders",
        "It replaces the whole",
        "1 line is refused",
    ):
        assert part in answer
    refused, understood = answer.split("[u]Understood[/u]")
    assert "Line 3: “army 2 attack kiel”" in refused
    assert "Line 1: army 1 attack Mainz from Metz" in understood
    assert "Forecast" in understood
    assert "not marked as ready" in answer


def test_a_request_sent_by_itself_joins_the_saved_orders_and_is_in_the_receipt(game, pigeon):
    send(game, "france", ATTACK, ready=True)
    answer = pigeon.say(game, "GM: may I bribe Bern, if it rains?")
    assert "with 1 order" in answer
    assert "“may I bribe Bern, if it rains?”" in answer.split("For the GM to answer")[1]
    assert "Left out" not in answer
    assert sheet(game).ready


def test_a_secret_event_is_sent_to_whom_it_touches_and_to_nobody_else(game, pigeon):
    before, gift = len(pigeon.sent), {"effect": Effect.MONEY, "faction": "france", "amount": 5}
    incidents.declare(game, game.gm, game.current_phase().opening, secret=True, news="A legacy", **gift)
    read(game)
    assert "A legacy" in pigeon.told("france", before)
    assert {message.to for message in pigeon.sent[before:]} == {"france"}


@pytest.mark.parametrize(
    ("markup", "trap"), [("bbcode", "[url=x]"), ("markdown", "[a](x)"), ("discord", "@here")]
)
def test_what_a_player_typed_stays_text_in_a_receipt(war, markup, trap):
    war.title = trap
    war.save()
    assert trap not in writing.text(receipts.receipt(send(war, "france", f"army 9 {trap}")), markup)


def test_the_answer_is_in_its_readers_language(game, pigeon):
    User.objects.filter(username="france").update(language="bg")
    assert "Франция" in pigeon.say(game, ATTACK)


@pytest.mark.parametrize("ruleset", registry.IDS)
def test_every_game_has_a_status_and_a_private_report(db, ruleset):
    game = under_way(ruleset)
    faction = game.holders().get(user=user("one")).faction
    with translation.override("ru"):
        for article in (briefings.status(game, faction), briefings.latest_private_report(game, faction)):
            assert game.words.faction(faction) in writing.text(article)


def test_a_message_that_is_delivered_again_is_taken_and_answered_once(game, pigeon):
    pigeon.say(game, ATTACK)
    send(game, "france", "buy 5 ammo")
    answers = len(pigeon.sent)
    read(game)
    assert (sheet(game).text, len(pigeon.sent)) == ("buy 5 ammo", answers)


@pytest.mark.parametrize(
    "text",
    ["thanks", "", "Благодаря!", "army 9 attack mainz", "ready?", f"[quote]{ATTACK}\nready[/quote]\nok"],
)
def test_a_message_with_no_order_leaves_the_sheet_alone(game, pigeon, text):
    saved = send(game, "france", "buy 5 ammo")
    assert "is unchanged" in pigeon.say(game, text)
    assert sheet(game) == saved


@pytest.mark.parametrize("text", ["ready", "Ready!\r\n\r\nIvan", "[b]ГОТОВА[/b]", "я готов", "I’m ready."])
def test_ready_by_itself_keeps_the_sheet(game, pigeon, text):
    send(game, "france", ATTACK)
    assert "You are ready." in pigeon.say(game, text)
    assert (sheet(game).text, sheet(game).ready) == (ATTACK, True)
    pigeon.say(game, "не съм готов")
    assert (sheet(game).text, sheet(game).ready) == (ATTACK, False)


def test_ready_beside_a_refused_line_must_be_said_again(game, pigeon):
    assert "send “ready” alone" in pigeon.say(game, f"{ATTACK}\narmy 9 attack mainz\nready")
    pigeon.say(game, "army 8 attack mainz\nready")
    assert not sheet(game).ready
    pigeon.say(game, "ready")
    assert sheet(game).ready


def test_only_clear_makes_an_empty_sheet(game, pigeon):
    assert "You have no sheet yet" in pigeon.say(game, "ready")
    pigeon.say(game, ATTACK)
    pigeon.say(game, "clear\nready")
    assert (sheet(game).text, sheet(game).ready) == ("", True)


def test_status_and_report_change_nothing(game, pigeon):
    settle(resolve(game, france="train land 3"))
    assert "waits for France and Germany" in pigeon.say(game, "Status")
    assert "private report" in pigeon.say(game, "report")
    assert sheet(game) is None


@pytest.mark.parametrize("known_by", ["subject", "quotation", "arrival"])
def test_a_message_for_an_earlier_turn_never_lands_in_a_later_one(game, pigeon, known_by):
    receipt, then = pigeon.say(game, "buy 5 ammo"), timezone.now()
    old = pigeon.sent[-1]
    with time_machine.travel(then + timedelta(minutes=1)):
        settle(resolve(game))
        answer = pigeon.say(
            game,
            f"[quote]{receipt}[/quote]\n{ATTACK}" if known_by == "quotation" else ATTACK,
            subject=f"Re: {old.subject}" if known_by == "subject" else "",
            arrived_at=then if known_by == "arrival" else timezone.now(),
        )
        assert "Nothing was saved" in answer
        assert sheet(game) is None
        assert pigeon.sent[-1].thread != old.thread
        pigeon.say(game, ATTACK, subject=f"Re: {pigeon.sent[-1].subject}")
    assert sheet(game).text == ATTACK


def test_a_message_that_is_read_late_does_not_replace_a_newer_sheet(game, pigeon):
    pigeon.drop(ATTACK)
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        send(game, "france", "buy 5 ammo")
        read(game)
    assert sheet(game).text == "buy 5 ammo"
    assert "A newer sheet" in pigeon.sent[-1].text


def test_a_message_that_breaks_the_server_holds_up_no_other(game, pigeon, monkeypatch):
    submit = taking.submit
    monkeypatch.setattr(taking, "submit", lambda *a, **k: 1 / 0 if "buy" in a[3] else submit(*a, **k))
    pigeon.drop("buy 5 ammo")
    assert "could not read this message" in pigeon.say(game, ATTACK)
    assert sheet(game).text == ATTACK


def test_answers_to_a_program_that_answers_back_come_to_an_end(game, pigeon):
    for _ in range(polling.MOST_ANSWERS + 5):
        pigeon.drop("thanks")
    pigeon.say(game, ATTACK)
    assert (len(pigeon.sent), sheet(game).text) == (polling.MOST_ANSWERS, ATTACK)


def test_a_name_ties_nobody_and_a_code_works_once(game, pigeon):
    germany = game.holders().get(faction="germany")
    code = identities.make_code(game.connections.get(), germany, germany.user).text
    assert "tied to no seat" in pigeon.say(game, "buy 5 ammo", "77", name="France")
    assert "You now play Germany" in pigeon.say(game, f"Hi! {code.lower().replace('-', ' – ')}.", "78")
    assert "tied to no seat" in pigeon.say(game, code, "79")
    assert not Sheet.objects.exists()


def test_a_code_expires(game, pigeon):
    germany = game.holders().get(faction="germany")
    code = identities.make_code(game.connections.get(), germany, germany.user)
    germany.codes.update(expires_at=timezone.now())
    assert "tied to no seat" in pigeon.say(game, code.text, "78")


def test_the_gm_makes_codes_only_for_seats_without_accounts_and_the_log_says_so(game, pigeon):
    connection = game.connections.get()
    with pytest.raises(NotDone):
        identities.make_code(connection, game.holders().get(faction="germany"), game.gm)
    guest = links.seat_by_name(game, game.gm, "germany", "Otto")
    pigeon.say(game, identities.make_code(connection, guest, game.gm).text, "78")
    assert (
        log.sentence(game.log.last()) == "Germany can now be played through Pigeon, by a code that gm made."
    )


def test_whoever_has_lost_the_seat_can_neither_write_nor_read(game, pigeon):
    seats.give(game, game.gm, "france", user("heir"))
    send(game, "france", "xyzzy", by="heir")
    assert "tied to no seat" in pigeon.say(game, "status")
    settle(resolve(game))
    assert "xyzzy" not in pigeon.told("france")


def test_orders_that_arrive_during_the_battles_are_refused_with_when_to_send_them(db, pigeon):
    game, order = started("julii", "gaul", ruleset="lotw", case=WAR), "from 1 to 2 15000 attack"
    pigeon.connect(game)
    pigeon.tie(game, "julii")
    settle(resolve(game, julii=order))
    answer = pigeon.say(game, order, "julii")
    assert "Nothing was saved" in answer and "again when the next turn opens" in answer
    assert sheet(game, "julii") is None
