"""The battle pages, and the GM's desk."""

import re

from playwright.sync_api import expect

from gamemaster.games import staff
from tests.browser.hands import button, ready, write
from tests.gamemaster.table import border_war, position, send, started, user

TWO_FRONTS = """
ruleset: lotw
map: {borders: {1: [2, 5], 2: [3], 3: [4], 4: [5]}}
factions:
  julii: {provinces: [1, 2, 5]}
  gaul: {provinces: [4, 3]}
"""


def fill_in(page, title, **ticked_or_typed):
    form = page.locator(
        "details", has=page.get_by_role("button", name=title, exact=True, include_hidden=True)
    )
    if form.get_attribute("open") is None:
        form.locator("summary").click()
    for label, value in ticked_or_typed.items():
        if value is True:
            form.get_by_label(label, exact=True).check()
        else:
            write(form.get_by_label(label), value)
    form.get_by_role("button", name=title, exact=True).click()


def test_a_turn_with_a_meeting_battle_a_dispute_and_a_counterattack(visit, request):
    game = started("julii", "gaul", ruleset="lotw", case=TWO_FRONTS)
    staff.appoint(game, game.gm, user("judge"), "officer")
    request.getfixturevalue("worker")
    julii, gaul, judge, gm = (
        visit(name, game.get_absolute_url()) for name in ("julii", "gaul", "judge", "gm")
    )
    write(julii.locator("#sheet"), "из 2 в 3 7000 (атака!)\nиз 5 в 4 10000 (атака!)")
    ready(julii)
    write(gaul.locator("#sheet"), "from 3 to 2 5000 attack")
    button(gaul, "Save, and I am ready")
    expect(julii.get_by_role("link", name=re.compile("battles to settle"))).to_be_visible()

    def battle(page, id_):
        page.goto(f"{game.get_absolute_url()}battles/{id_}/")
        return page

    fill_in(battle(julii, "2-3"), "Report the result", Julii=True, Link="https://example.org/replay")
    fill_in(battle(gaul, "2-3"), "Dispute the result", What="I won")
    write(battle(judge, "2-3").locator("textarea"), "The replay shows Gaul winning.")
    judge.locator("form", has=judge.locator("textarea")).locator("button.primary").click()
    expect(battle(gm, "2-3").get_by_text("The replay shows Gaul winning.")).to_be_visible()
    fill_in(gm, "Rule on the result", Gaul=True, Reason="The judge saw the replay.")

    for id_, winner, loser, name in (("2", julii, gaul, "Julii"), ("4", gaul, julii, "Gaul")):
        fill_in(battle(winner, id_), "Report the result", **{name: True})
        fill_in(battle(loser, id_), "Confirm the result")
    fill_in(battle(gaul, "offer-4"), "Order a counterattack", Money="6000")
    fill_in(battle(julii, "offer-2"), "Make no counterattack")

    gm.goto(game.get_absolute_url())
    expect(gm.get_by_role("heading", name="Turn 2: manoeuvres")).to_be_visible()
    assert position(game).provinces["5"].owner == "gaul"  # left empty, so it fell to the counterattack
    assert game.reports.count() == 2


def test_the_gm_reviews_a_draft_overrules_a_flank_attack_publishes_and_rolls_back(visit, request):
    """D6.5."""
    game = border_war(review=True)
    send(game, "france", "army 1 attack mainz from metz")
    send(game, "germany", "army 1 defend mainz against bern")
    request.getfixturevalue("worker")
    gm = visit("gm", game.get_absolute_url() + "desk/")
    button(gm, "Resolve")
    gm.get_by_role("link", name="Review the draft").click()
    # Unprepared, 100 strength is spread over 3 directions; turned in time, it holds 300.
    expect(gm.locator(".copy")).to_contain_text("33.33")
    gm.get_by_label("They turn in time").check()
    write(gm.get_by_label("Your commentary"), "The scouts saw them coming.")
    button(gm, "Save, and see the result")
    expect(gm.locator(".copy")).not_to_contain_text("33.33")
    button(gm, "Publish")
    gm.get_by_role("link", name="Read the last report").click()
    expect(gm.locator(".copy")).to_contain_text("The GM rules: They turn in time")
    expect(gm.locator(".copy")).to_contain_text("The scouts saw them coming.")

    gm.goto(game.get_absolute_url() + "desk/correct/")
    write(gm.locator("[name=rollback-reason]"), "A sheet went astray")
    button(gm, "Roll back")
    expect(gm.get_by_role("heading", name="Turn 1")).to_be_visible()
    expect(gm.get_by_text("Saved, but not ready")).to_have_count(2)
    assert position(game).provinces["mainz"].owner == "germany"


def test_replacing_a_player_is_asked_about_and_a_double_click_does_it_once(visit):
    game = border_war()
    gm = visit("gm", game.get_absolute_url() + "desk/seats/")
    gm.locator("[name=seat-faction]").select_option("france")
    gm.get_by_role("button", name="Give the seat").dblclick()
    expect(gm.get_by_role("heading", name="Take France away from france?")).to_be_visible()
    assert game.holders().get(faction="france").name == "france"
    gm.get_by_role("button", name="Replace the player").dblclick()
    expect(gm.get_by_role("heading", name="Seats")).to_be_visible()
    assert game.log.filter(code="bot_seated").count() == 1
