"""A rollback, a pause or an end throws none of the GM's work away."""

from datetime import timedelta
from decimal import Decimal

import pytest
import time_machine
from django.utils import timezone, translation

from gamemaster import jobs
from gamemaster.archive.export import export_game
from gamemaster.archive.replay import Replay
from gamemaster.archive.tables import unpack
from gamemaster.errors import NotDone
from gamemaster.games import gm, log
from gamemaster.games.commentary import mend
from gamemaster.games.models import Heartbeat, Phase
from tests.gamemaster.table import border_war, client_of, position, resolve, send, started, sweep

pytestmark = pytest.mark.django_db


def correct(game, kind="money", **values):
    values = values or {"nation": "france", "amount": "777"}
    gm.correct(game, game.gm, game.current_phase().opening, kind, values, reason="A slip")
    return game.log.filter(code="corrected").last()


def comment(game, text):
    gm.answer(game, game.gm, game.current_phase().opening, {}, text)


def treasury(game):
    return position(game).factions["france"].treasury


def said(entry):
    entry.refresh_from_db()
    return log.sentence(entry)


def public(game, number):
    return client_of(None).get(f"{game.get_absolute_url()}reports/{number}/").text


def test_a_correction_comes_back_with_its_turn_and_the_game_still_verifies(tmp_path):
    game = resolve(border_war())
    entry = correct(game)
    send(game, "france", "buy 10 ammo")
    gm.roll_back(game, game.gm, 1, "why")
    assert "set it aside" in said(entry)
    resolve(game)
    assert (position(game).turn, treasury(game)) == (2, 777)
    assert "rollback" not in said(entry)
    assert game.current_phase().latest_sheets()["france"].text == "buy 10 ammo"
    (file := tmp_path / "game.json.gz").write_bytes(export_game(resolve(game)))
    assert len(list(Replay(unpack(file)).run())) == 3  # two turns and the correction


def test_corrections_come_back_through_two_rollbacks_and_again_after_a_third():
    game = resolve(border_war())
    correct(game)
    correct(resolve(game), "owner", place="kiel", nation="france")
    before = position(game)
    gm.roll_back(game, game.gm, 2, "why")
    assert treasury(game) == 777  # it is in the position that was reopened
    gm.roll_back(game, game.gm, 1, "why")
    assert position(resolve(resolve(game))) == before
    gm.roll_back(game, game.gm, 4, "why")
    assert position(resolve(game)) == before


def test_a_correction_of_what_came_out_otherwise_is_undone_and_the_gm_is_told(mailoutbox):
    game = resolve(border_war())
    untouched, entry = treasury(game), correct(game)
    correct(game, "owner", place="kiel", nation="france")
    gm.roll_back(game, game.gm, 1, "why")
    resolve(game, france="pay 40 to germany")
    assert treasury(game) == untouched - 40
    assert position(game).provinces["kiel"].owner == "france"
    assert "A rollback has undone it." in said(entry)
    assert "A rollback has undone it." in public(game, 2)
    assert ["gm@example.org"] in [mail.to for mail in mailoutbox if "was not made again" in mail.body]


def test_a_correction_whose_turn_never_comes_is_undone_at_the_end():
    game = resolve(border_war())
    entry = correct(game)
    gm.roll_back(game, game.gm, 1, "why")
    gm.end(game, game.gm, [], reason="Enough")
    assert "A rollback has undone it." in said(entry)


def test_a_correction_is_told_in_the_readers_language_without_its_secret_figures():
    game = border_war()
    entry = correct(game, "service", nation="france", branch="land", morale="137.5", experience=None)
    assert position(game).secrets["france"].land.morale == Decimal("137.5")
    assert "Morale: secret" in said(entry)
    with translation.override("ru"):
        assert "Франция" in said(entry)
    assert "137.5" not in public(resolve(game), 1)


def test_a_correction_that_version_1_logged_as_text_is_hidden_and_comes_back_too():
    game = resolve(border_war())
    entry = correct(game, "service", nation="france", branch="land", morale="137.5", experience=None)
    del entry.values["serial"]
    entry.values["change"] = "Set morale (Morale: 137.5)"
    entry.save()
    assert "137.5" not in said(entry)
    gm.roll_back(game, game.gm, 1, "why")
    assert position(resolve(game)).secrets["france"].land.morale == Decimal("137.5")


def test_commentary_comes_back_with_its_own_turn():
    game = border_war()
    comment(game, "First week")
    comment(resolve(game), "Second week")
    gm.roll_back(game, game.gm, 1, "why")
    assert game.current_phase().commentary == "First week"
    assert resolve(game).current_phase().commentary == "Second week"
    assert "First week" in public(game, 2)


def test_commentary_written_in_the_middle_of_a_players_turn_comes_back_once():
    game = resolve(started("red", "blue", ruleset="imperator"))
    comment(game, "A long turn")
    gm.roll_back(resolve(game), game.gm, 2, "why")
    resolve(resolve(resolve(game)))
    assert [public(game, number).count("A long turn") for number in (3, 4, 5)] == [1, 0, 0]


@pytest.mark.parametrize("turns_played", [0, 1])
def test_commentary_outlives_the_end_and_its_rollback(turns_played):
    game = resolve(border_war()) if turns_played else border_war()
    comment(game, "Thank you all")
    gm.end(game, game.gm, [], reason="Enough")
    page = "reports/1/" if turns_played else "players/"
    assert "Thank you all" in client_of(None).get(game.get_absolute_url() + page).text
    gm.roll_back(game, game.gm, gm.THE_END, "Play on")
    assert game.current_phase().commentary == "Thank you all"
    assert "Thank you all" not in client_of(None).get(game.get_absolute_url() + page).text


def test_a_published_commentary_is_mended_and_the_log_says_so():
    game = border_war()
    comment(game, "A qiuet week")
    assert "A qiuet week" in public(resolve(game), 1)
    url = f"{game.get_absolute_url()}desk/commentary/1/"
    assert "A qiuet week" in client_of("gm").get(url).text
    client_of("gm").post(url, {"commentary": "A quiet week"})
    assert "A quiet week" in public(game, 1)
    assert log.sentence(game.log.last()) == "gm changed the commentary of report No. 1."


def test_a_pause_stops_a_drafts_timer_and_leaves_its_link():
    game = resolve(border_war(review=True, review_hours=24))
    start = timezone.now()
    with time_machine.travel(start + timedelta(hours=4)):
        gm.pause(game, game.gm)
    with time_machine.travel(start + timedelta(days=5)):
        assert "desk/draft/" in client_of("gm").get(game.get_absolute_url() + "desk/").text
        gm.resume(game, game.gm)
    with time_machine.travel(start + timedelta(days=5, hours=19)):
        assert sweep(game).current_phase().state == Phase.State.DRAFT
    with time_machine.travel(start + timedelta(days=5, hours=21)):
        assert sweep(game).reports.count() == 1


def test_an_outage_stops_a_drafts_timer():
    game = resolve(border_war(review=True, review_hours=24))
    with time_machine.travel(Heartbeat.objects.get().at + timedelta(days=2)):
        jobs.sweep_once()
    assert game.current_phase().state == Phase.State.DRAFT


def test_resuming_keeps_the_deadline_that_the_gm_set_unless_it_has_passed():
    game, soon = border_war(), timezone.now() + timedelta(hours=3)
    gm.pause(game, game.gm)
    gm.extend(game, game.gm, game.current_phase().opening, soon)
    gm.resume(game, game.gm)
    assert game.current_phase().deadline == soon
    gm.pause(game, game.gm)
    with time_machine.travel(soon + timedelta(minutes=1)):
        gm.resume(game, game.gm)
    assert game.current_phase().deadline >= soon + timedelta(days=3.5)


def test_a_seat_that_a_rollback_gives_back_is_logged_and_mailed(mailoutbox):
    game = resolve(border_war(missed_limit=1), france="")
    mailoutbox.clear()
    gm.roll_back(game, game.gm, 1, "why")
    sweep(game)
    assert log.sentence(game.log.last()) == "The rollback gave the seat of Germany back to germany."
    assert [mail.to for mail in mailoutbox if "is now yours" in mail.body] == [["germany@example.org"]]


def test_an_undone_report_takes_no_commentary():
    game = resolve(border_war())
    gm.roll_back(game, game.gm, 1, "why")
    with pytest.raises(NotDone, match="no longer stands"):
        mend(game.reports.get(), game.gm, "Too late")


SIEGE = """
ruleset: imperator
house_rules: {game: world}
map: {borders: {rome: [gaul]}}
factions: {red: {countries: {rome: 60}}, blue: {countries: {gaul: 30}}}
"""
THROW = "attack gaul from rome"


def moved(game, *moves):
    for move in moves:
        send(game, "red", move)
        sweep(game)
    return game


def corrected_after_six_throws():
    """And rolled back, with the first throw made again."""
    game = started("red", "blue", ruleset="imperator", case=SIEGE)
    moved(game, *[THROW] * 6)
    entry = correct(game, "country", country="gaul", owner="blue", armies=77, energy=None)
    gm.roll_back(game, game.gm, gm.last_report(game).number, "why")
    return moved(game, THROW), entry


def test_a_correction_in_the_middle_of_a_players_turn_waits_for_its_throw():
    game, entry = corrected_after_six_throws()
    assert "set it aside" in said(entry)
    moved(game, *[THROW] * 5)
    assert "rollback" not in said(entry)
    assert [army.strength for army in position(game).armies if army.place == "gaul"] == [77]


def test_it_is_undone_when_the_players_turn_ends_without_that_throw():
    game, entry = corrected_after_six_throws()
    resolve(game)
    assert (position(game).turn, "A rollback has undone it." in said(entry)) == (1, True)
