"""L3.3, L3.4: two players in different zones agree on a time, and one reports with files."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from playwright.sync_api import expect

from gamemaster.accounts.models import User
from gamemaster.battles.models import Appointment, Attachment
from gamemaster.games.models import Phase
from tests.browser.conftest import PHONE
from tests.gamemaster.battles.test_files import REPLAY, screenshot
from tests.gamemaster.play.test_battle_pages import BATTLE, attacked


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def test_a_time_is_agreed_and_a_result_comes_with_files(visit, transactional_db):
    game = attacked()
    Phase.objects.update(deadline=timezone.now() + timedelta(days=3))
    User.objects.filter(username="julii").update(time_zone="Asia/Dubai")
    User.objects.filter(username="gaul").update(time_zone="Asia/Tokyo")
    julii = visit("julii", game.get_absolute_url() + BATTLE)
    day = timezone.now().astimezone(ZoneInfo("Asia/Dubai")) + timedelta(days=1)
    julii.get_by_label("Date and time, in Asia/Dubai").focus()
    julii.keyboard.type(f"{day:%m%d%Y}0530P")
    julii.get_by_role("button", name="Propose this time").dblclick()
    expect(julii.get_by_text("An answer is awaited")).to_be_visible()

    gaul = visit("gaul", game.get_absolute_url() + BATTLE, **PHONE)
    expect(gaul.locator("#time")).to_contain_text("22:30 Asia/Tokyo")
    gaul.get_by_role("button", name="Accept this time").click()
    expect(gaul.get_by_role("link", name="Add to my calendar")).to_be_visible()
    assert Appointment.objects.get().agreed_at

    julii.reload()
    julii.get_by_role("group", name="Winners").get_by_label("Julii").check()
    replay = julii.get_by_label("Replay file")
    replay.set_input_files(file("long.rpy", bytes(2**20 + 1)))
    assert "The limit is 1 MB" in replay.evaluate("input => input.validationMessage")
    replay.set_input_files(file("short.rpy", REPLAY))
    julii.get_by_label("Screenshots").set_input_files([file(f"{n}.png", screenshot()) for n in (1, 2)])
    julii.get_by_role("button", name="Report the result").dblclick()
    expect(julii.get_by_role("img", name="Screenshot 1")).to_have_js_property(
        "naturalWidth", 1280, timeout=30_000
    )
    assert Attachment.objects.count() == 3
    gaul.reload()
    with gaul.expect_download() as download:
        gaul.get_by_role("link", name="Download the replay").click()
    assert download.value.suggested_filename == "turn-1-battle-2-julii-3.rpy"


def test_a_refused_file_is_in_sight_on_a_phone(visit, transactional_db):
    page = visit("julii", attacked().get_absolute_url() + BATTLE, **PHONE)
    page.get_by_role("group", name="Winners").get_by_label("Julii").check()
    page.get_by_label("Replay file").set_input_files(file("battle.exe", REPLAY))
    page.get_by_role("button", name="Report the result").tap()
    expect(page.get_by_text("A replay's name ends with")).to_be_in_viewport()
    page.get_by_role("button", name="Report the result").tap()
    expect(page.get_by_text("Reported as won by Julii")).to_be_in_viewport()
