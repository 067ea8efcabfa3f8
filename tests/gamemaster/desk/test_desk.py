from datetime import timedelta

import pytest

from gamemaster.games import log, seats
from gamemaster.games.schedule import Schedule
from rules import registry
from rules.core.case_file import read_case, starting_position
from tests.gamemaster.table import BORDER_WAR, border_war, client_of, position, resolve, send, started, sweep

pytestmark = pytest.mark.django_db
ATTACK = "army 1 attack mainz from metz"


def desk(game, path, data=None, by="gm"):
    url, client = f"{game.get_absolute_url()}desk/{path}", client_of(by)
    if data is None:
        return client.get(url, follow=True).text
    return client.post(url, {"opening": game.current_phase().opening} | data, follow=True).text


def report(game, number=1):
    return client_of(None).get(f"{game.get_absolute_url()}reports/{number}/").text


def test_the_gm_sees_who_has_sent_orders():
    game = border_war()
    send(game, "france", ATTACK, ready=True)
    page = desk(game, "")
    assert page.index("France") < page.index(">Ready<") < page.index("Germany") < page.index("Nothing yet")


def test_an_extension_is_in_the_game_s_zone_and_is_announced_with_date_time_and_zone(mailoutbox):
    game = border_war(schedule=Schedule("Europe/Sofia", (6,)))
    day = game.current_phase().deadline + timedelta(days=2)
    desk(game, "", {"form": "extend", "extend-deadline": f"{day:%Y-%m-%d}T18:30"})
    sweep(game)
    told = [mail.to[0] for mail in mailoutbox if f"{day.day} {day:%b %Y}, 18:30 Europe/Sofia" in mail.body]
    assert {"france@example.org", "germany@example.org"} <= set(told)
    assert "must be in the future" in desk(
        game, "", {"form": "extend", "extend-deadline": "2001-01-01T10:00"}
    )


def test_a_dry_run_shows_the_result_writes_nothing_and_is_logged():
    game = border_war()
    send(game, "france", ATTACK)
    assert "France takes Mainz" in desk(game, "dry-run/", {})
    assert not game.current_phase().events.exists()
    assert "made a dry run" in report(resolve(game))


def test_the_gm_pastes_a_sheet_and_writes_for_an_unplayed_faction():
    game = border_war()
    for faction, text in (("france", ATTACK), ("switzerland", "pay 7 to germany")):
        desk(game, f"sheet/{faction}/", {"form": "sheet", "revision": 0, "sheet-text": text})
    resolve(game)
    assert position(game).provinces["mainz"].owner == "france"
    assert position(game).factions["switzerland"].treasury == 100 - 7 + 50
    assert "gm entered the orders of Switzerland" in report(game)


def test_a_blind_gm_reads_no_sheet_and_makes_no_dry_run():
    game = border_war()
    send(game, "france", "buy 7310 ammo")
    assert "7310" in desk(game, "sheet/france/")
    seats.join(game, game.gm, "switzerland")
    assert "7310" not in desk(game, "sheet/france/")
    assert "cannot make a dry run" in desk(game, "dry-run/", {})


def test_a_correction_is_validated_reopens_the_turn_and_is_reported():
    game = border_war()
    send(game, "france", ATTACK, ready=True)
    form = {"form": "correct-owner", "correct-owner-place": "kiel", "correct-owner-nation": "switzerland"}
    assert "required" in desk(game, "correct/", form)
    assert "valid choice" in desk(game, "correct/", form | {"correct-owner-place": "atlantis"})
    desk(game, "correct/", form | {"correct-owner-why": "Sold by treaty"})
    sheet = game.current_phase().latest_sheets()["france"]
    assert (position(game).provinces["kiel"].owner, sheet.text, sheet.ready) == ("switzerland", ATTACK, False)
    assert "Sold by treaty" in report(resolve(game))


def test_commentary_written_before_the_deadline_is_published():
    game = border_war()
    desk(game, "draft/", {"commentary": "A **quiet** week"})
    assert "A <strong>quiet</strong> week" in report(resolve(game))


def test_a_changed_schedule_is_logged_and_changes_nothing_else():
    game = border_war()
    form = client_of("gm").get(game.get_absolute_url() + "desk/settings/").context["form"]
    data = {field.html_name: field.value() for field in form if field.value() not in (None, False)}
    desk(game, "settings/", data | {"form": "settings", "days": [0], "missed_limit": 0})
    assert sweep(game).schedule.days == (0,)
    assert game.log.last().values == {"change": ["days"]}
    assert log.sentence(game.log.last()) == "gm changed the game's settings: “Deadline days”."


def test_a_case_download_holds_only_what_the_viewer_may_see():
    game = started(
        "france", "germany", case=BORDER_WAR.replace("france:", "france:\n    experience: {land: 73}")
    )
    resolve(game)

    def experience(name):
        text = client_of(name).get(game.get_absolute_url() + "case.yaml?serial=1").content
        return game.ruleset.facts(starting_position(*read_case(text, registry.get)), ())[
            "experience.france.land"
        ]

    assert experience("france") == experience("gm") == 73
    assert experience("germany") == experience(None) == 10
